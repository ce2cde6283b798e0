"""How long the largest imports, replacements and undos keep another table from saving."""

import json
import time
from datetime import date, timedelta

from games import limits
from tests.benchmarks.locks import MOST_SECONDS, slowest_save_during
from tests.benchmarks.report import Row, duration
from tests.hosting.site import GARDE, NAMES

PLAYERS, ROUNDS = 400, 5


def measure(site):
    yield Row("Another table's slowest save, while someone:", "")
    for label, export in (
        ("50,000 deals in 25 sessions", lambda points: _sessions(25, points)),
        ("50,000 deals in 10,000 sessions", lambda points: _sessions(10_000, points)),
        ("80 results lists of 400 players", _results),
    ):
        for step, change in _steps(site, label, export):
            started = time.perf_counter()
            slowest = slowest_save_during(site, change)
            figure = f"{duration(slowest)} (of {time.perf_counter() - started:.1f} s)"
            yield Row(f"  {step}", figure, "1 s", slowest <= MOST_SECONDS)


def _steps(site, label, export):
    first, corrected = export(47), export(48)
    replies = []

    def send(method, url, data, **expected):
        reply = site.request(method, url, data)
        assert reply.status < 300, reply.text
        assert {key: reply.json[key] for key in expected} == expected
        replies.append(reply.json)

    yield f"imports {label}", lambda: send("POST", "/api/v1/import", first)
    url, count = replies[0]["import_url"], replies[0]["added"]
    yield "imports them again", lambda: send("POST", url, first, skipped=count)
    replacing = f"{url}?changed=replace"
    yield "replaces them all", lambda: send("POST", replacing, corrected, replaced=count)
    yield "undoes that", lambda: send("DELETE", replies[-1]["undo_url"], None, restored=count)
    yield "undoes the import", lambda: send("DELETE", replies[0]["undo_url"], None, removed=count)


def _sessions(count, points):
    deal = {"dealer": 0, "lineup": [0, 1, 2, 3], "deal": GARDE | {"points": points}}
    session = {"game": "tarot", "players": [{"name": name} for name in NAMES]}
    session["deals"] = [deal] * (limits.DEALS_IN_GROUP // count)
    return _export(sessions=[session | _dated(number) for number in range(count)])


def _results(points):
    scores = [{"player": player, "points": points + player} for player in range(PLAYERS)]
    listed = {
        "game": "tarot",
        "players": [{"name": f"Player {player}"} for player in range(PLAYERS)],
        "round_count": ROUNDS,
        "rounds": [{"scores": scores}] * ROUNDS,
        "finished": True,
    }
    return _export(sessions=[], tournaments=[listed | _dated(number) for number in range(80)])


def _dated(number):
    return {"played_on": (date(1995, 1, 1) + timedelta(days=number)).isoformat()}


def _export(**lists):
    return json.dumps({"format": 2, "name": "Le club", **lists}).encode()
