"""What each release stored still opens, whole. Its folder here is never edited."""

import json
import shutil
from pathlib import Path

import pytest

from games.ledger import Ledger
from games.models import Group, Role, Session
from scorekeeper import __version__
from tests.factories import secret_of
from tests.hosting.site import Site

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/links.json"))
TOTALS = {
    # A garde worth 62 at four; one worth (25 + 7) × 2 + 20 at five, with a misère; a penalty.
    "tarot": [186 - 84 - 10, -62 + 84 - 10 - 30, -62 - 84 + 40, -62 - 84 - 10, 168 - 10],
    # The rule book's example of doubles, then a Domino.
    "barbu": [-12 + 20, 24 - 5, -12 + 45, -24 + 5],
    "poker_joker": [72, 3 * 2 + 5],
}

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
every_release_with_tournaments = pytest.mark.parametrize(
    "release",
    [release for release in RELEASES if (release / "club.json").exists()],
    ids=lambda folder: folder.name,
)


def read(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


def assert_holds(now, then, ignoring=("format",)):
    """A later release may add keys, and may change nothing else."""
    if isinstance(then, dict):
        for key in then.keys() - set(ignoring):
            assert_holds(now[key], then[key], ignoring)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair, ignoring)
    else:
        assert now == then


def totals(document):
    return [player["total"] for player in document["players"]]


@pytest.fixture
def site(release, tmp_path):
    site = Site(tmp_path)
    site.data.mkdir()
    shutil.copy(release / "scorekeeper.sqlite3", site.database)
    site.start()
    yield site
    site.stop()


def test_this_release_is_recorded():
    assert __version__ in [release.name for release in RELEASES]


@every_release
def test_its_database_opens_under_the_same_links(release, site):
    links = read(release, "links")
    for game, expected in TOTALS.items():
        document = site.get(f"/api/v1/sessions/{links[game]}").json
        assert totals(document) == expected
        assert_holds(document, read(release, game))
        for page in ("", "history", "leaderboard"):
            assert site.get(f"/s/{links[game]}/{page}").status == 200
    assert_holds(site.get(f"/g/{links['group']}/export.json").json, read(release, "group"))
    assert site.run("recompute").returncode == 0

    # Revision 4 removed a garde by David.
    sheet = f"/s/{links['tarot']}/"
    token = {"Cookie": f"csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32}
    site.post_form(f"{sheet}history/4/restore", {"seen": 4}, token)
    restored = site.get(f"/api/v1/sessions/{links['tarot']}").json
    assert totals(restored)[3] == TOTALS["tarot"][3] + 186


@every_release
@pytest.mark.parametrize("game", TOTALS)
def test_its_session_export_imports(release, game, client, db):
    exported = (release / f"{game}.json").read_bytes()
    created = client.post("/api/v1/import", exported, "application/json").json()
    document = client.get(created["api_url"]).json()
    assert totals(document) == TOTALS[game]
    assert_holds(document, read(release, game), ignoring=("format", "revision", "version"))


@every_release
def test_its_group_export_imports(release, client, db):
    client.post("/api/v1/import", (release / "group.json").read_bytes(), "application/json")
    assert {session.game: Ledger(session).totals for session in Session.objects.all()} == TOTALS
    group = Group.objects.get()
    assert (group.name, group.players.get(retired=True).name) == ("Le club du jeudi", "Fanny")


@every_release_with_tournaments
def test_its_tournament_goes_on(release, site):
    links = read(release, "links")
    assert_holds(site.get(f"/g/{links['club']}/export.json").json, read(release, "club"))
    for page in ("", "imports"):
        assert site.get(f"/g/{links['club']}/{page}").status == 200

    tournament = site.get(f"/api/v1/tournaments/{links['tournament']}").json
    # Two slips won by 30 from each other player, then a garde at one table.
    first, second = zip(*(row["rounds"] for row in tournament["standings"]), strict=True)
    assert sorted(first) == [-30] * 6 + [90] * 2
    assert sorted(filter(None, second)) == [-62, -62, -62, 186]
    assert sum(row["total"] for row in tournament["standings"]) == -100  # the penalty
    assert [table["finished"] for table in tournament["rounds"][1]["tables"]] == [False, False]


@every_release_with_tournaments
def test_its_export_with_a_tournament_imports(release, client, db):
    client.post("/api/v1/import", (release / "club.json").read_bytes(), "application/json")
    again = client.get(f"/g/{secret_of(Group.objects.get(), Role.RUN_GROUP)}/export.json").json()

    assert again["format"] == 3
    assert_holds(again, read(release, "club"), ignoring=("format", "revision", "version"))
    # A share of 20 from a spreadsheet, and one of 62 rounded to 60.
    assert [totals(session) for session in again["sessions"]] == [
        [60, -20, -20, -20],
        [180, -60, -60, -60],
    ]
