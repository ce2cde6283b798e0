"""Visits every route that a link opens, follows the pages' links, and fills in their forms."""

from collections import Counter, deque
from dataclasses import replace
from random import Random
from urllib.parse import urljoin
from uuid import uuid4

from django.urls import reverse
from django.utils import timezone

from games.ledger import Ledger
from games.ledger.document import session_document
from games.models import Group, Role, Session, Tournament
from games.rules import GAMES
from tests.factories import run_url, secret_of, sheet_url
from tests.routes.club import GRID, HOSTILE, TABLES
from tests.routes.sending import Browser, Request, Upload
from tests.routes.urlconf import all_routes, parameter_values
from tests.tournaments.hall import url_of

SESSION_SCOPES = [*GAMES, "finished", "deleted", "table"]
GROUP_SCOPES = ["group", "deleted group"]
TOURNAMENT_SCOPES = [
    "tournament",
    "resting tournament",
    "finished tournament",
    "deleted tournament",
]
SCOPES = ["no link", *SESSION_SCOPES, *GROUP_SCOPES, *TOURNAMENT_SCOPES]
STRONGEST = {Session: Role.SCORE, Group: Role.RUN_GROUP, Tournament: Role.RUN_TOURNAMENT}

MOST_OF_A_SHAPE = 2  # links or forms that differ only in their values
MOST_OF_A_BUTTON = 8  # a preview carries each answer on as a field, so its shapes never run out
SHARES_FILLED = (0, 1, 0.8, 1, 0.5, 1)  # of a form's fields, at each try


class Exploration:
    """`target` is a session, a tournament, the group, or None for the routes that need no link."""

    def __init__(self, club, target, role=None):
        self.club, self.target = club, target
        opens = target and type(target)
        self.session = target if opens is Session else club.playing["tarot"]
        self.secret = target and secret_of(target, role)
        # A group's statistics are served under its viewing link.
        self._secrets = [self.secret or "", *([target.viewing_secret] if opens is Group else [])]
        self.routes = {route.name: route for route in all_routes() if route.opens == opens}
        values = parameter_values(club, self.session, self.secret)
        self.paths = [path for route in self.routes.values() for path in route.paths(values)]
        self.browser, self.outcomes = Browser(), []
        self._random, self._shapes, self._visited = Random(0), Counter(), set()
        self._presses = Counter()
        self._export = session_document(Ledger(self.session)) | {"format": 1}

    def run(self, *also_opened):
        for url in also_opened:
            self.browser.send(Request.to(url))
        pending = deque(self._send(Request("GET", path)) for path in self.paths)
        pending += [self._send(call) for path in self.paths for call in self._calls(path)]
        while pending:
            outcome = pending.popleft()
            pending += outcome.afterwards
            if outcome.status == 422:  # the same page again, with a message
                continue
            for link in self._links(outcome):
                if self._is_new(link, frozenset(name for name, _ in link.query)):
                    pending.append(self._send(link))
            for form in outcome.page.forms:
                for button in form.ways_to_send:
                    pending += self._submit(outcome, form, button)
        return self

    def _send(self, request):
        self.outcomes.append(self.browser.send(request))
        if request.method == "GET":
            self._visited.add((request.path, request.query))
        return self.outcomes[-1]

    def _is_new(self, request, shape):
        # Not another session's pages, even when this link leads to them.
        is_own = any(secret in request.path for secret in self._secrets)
        if request.route not in self.routes or not is_own:
            return False
        self._shapes[request.route, shape] += 1
        return self._shapes[request.route, shape] <= MOST_OF_A_SHAPE

    def _links(self, outcome):
        for link in filter(None, [outcome.response.get("Location"), *outcome.page.links]):
            request = Request.to(urljoin(outcome.request.path, link))
            if (request.path, request.query) not in self._visited:
                yield request

    def _submit(self, outcome, form, button):
        """As it was served, then with its blanks filled in at random, until it is accepted."""
        action = button.get("formaction", form.attributes.get("action", ""))
        target = Request.to(urljoin(outcome.request.path, action))
        method = button.get("formmethod", form.attributes.get("method", "get")).upper()
        name, value = button.get("name"), button.get("value", "")
        # "retire" and "remove" are different buttons, but two players' names are not.
        shape = (form.shape, name, value if value.isidentifier() else "")
        if method == "DIALOG" or not self._is_new(target, shape):
            return []
        self._presses[target.route, *shape[1:]] += 1
        if self._presses[target.route, *shape[1:]] > MOST_OF_A_BUTTON:
            return []
        has_written = any(o.changed and o.request.path == target.path for o in self.outcomes)
        tried = []
        for share in SHARES_FILLED[: 1 if not form.has_blanks else 3 if has_written else None]:
            fields = (*self._fields(form, share), *([(name, value)] if name else []))
            place = "query" if method == "GET" else "form"
            tried.append(self._send(replace(target, method=method, **{place: fields})))
            if tried[-1].changed or (share and tried[-1].status < 400):
                break
        return tried

    def _fields(self, form, share):
        radios = {}
        for control in form.controls:
            name, kind = control["name"], control.get("type", "text")
            if "disabled" in control:
                continue
            if kind == "radio":
                radios.setdefault(name, []).append(control)
            elif kind == "checkbox":
                if "checked" in control or (0 < share < 1 and self._random.random() > share):
                    yield name, control.get("value", "on")
            elif kind == "file":
                yield name, Upload("scores", self._export if share else GRID)
            elif kind == "hidden" or self._random.random() >= share:
                yield name, control.get("value", "")
            else:
                yield name, self._typed(control)
        for name, options in radios.items():
            chosen = [option for option in options if "checked" in option]
            if share and (not chosen or self._random.random() > share):
                chosen = [self._random.choice(options)]
            yield from ((name, option.get("value", "")) for option in chosen[:1])

    def _typed(self, control):
        if control["name"] == "link":
            return self._random.choice([sheet_url(self.club.alone), run_url(self.club.other_group)])
        if control["name"] == "players" and "rows" in control:
            return "\n".join(f"{HOSTILE}{seat}" for seat in range(8))
        if control.get("type") == "date":
            return "2026-01-31"
        if control.get("type") == "number" or "inputmode" in control:
            return control.get("value") or str(self._random.randint(1, 4))
        return f"{HOSTILE}{self._random.randrange(10, 10**6)}"

    def _calls(self, path):
        """What a script would send, and the forms that filling in at random does not get past."""
        session, (_, rules, _) = self.session, TABLES[self.session.game]
        turn, first = Ledger(session).next_turn, session.deals.earliest("place")
        deal = {"deal": first.facts, "dealer": turn.dealer, "lineup": turn.lineup, "note": "Noted"}
        table = {"game": session.game, "rules": session.rules | rules}
        match Request("GET", path).route:
            case "api_settle":
                for game, (_, _, facts) in TABLES.items():
                    other = self.club.playing[game]
                    body = {"game": game, "rules": other.rules, "players": other.playing}
                    yield Request("POST", path, body=body | {"deal": facts})
            case "api_sessions":
                body = table | {"players": [HOSTILE, "Bob", "Cy"], "playing": 3, "title": HOSTILE}
                yield Request("POST", path, body=body)
            case "api_deals":
                yield Request("POST", path, body=deal | {"id": str(uuid4()), "number": turn.number})
            case "api_changes":
                session.refresh_from_db()
                step = {"key": str(uuid4()), "kind": "add", "id": str(uuid4()), "body": deal}
                seen = {"stamp": session.stamp, "people": Ledger(session).people}
                yield Request("POST", path, body=seen | {"changes": [step]})
            case "api_deal":
                yield Request("PUT", path, body=deal | {"version": first.version})
                yield Request("DELETE", path, (("version", str(first.version)),))
            case "api_restore_deal" | "api_finish" | "api_reopen" | "resume_table":
                yield Request("POST", path)
            case "api_finish_tournament":
                yield Request("POST", path)
            case "api_rematch":
                yield Request("POST", path, body={"played_on": "2026-01-31"})
            case "api_dealer":
                yield Request("POST", path, body={"player": turn.lineup[1]})
            case "next_dealer":
                yield Request("POST", path, form=(("player", str(turn.lineup[1])),))
            case "tournament_strike_off" | "tournament_rename" as route:
                unseated = reverse(route, args=[self.secret, 8])
                yield Request("POST", unseated, form=(("name", f"{HOSTILE}renamed"),))
            case "tournament_swap":
                seen = ("seen", str(self.target.revision))
                yield Request("POST", path, form=(seen, ("player", "0"), ("player", "1")))
            case "tournament_rules":
                for form in self.browser.send(Request("GET", path)).page.forms:
                    fields = dict(self._fields(form, 0)) | {"petit_au_bout": "20"}
                    yield Request("POST", path, form=tuple(fields.items()))
            case "api_tournaments":
                players = [f"{HOSTILE}{seat}" for seat in range(8)]
                body = {"players": players, "rounds": 2, "deals": 4, "title": HOSTILE}
                yield Request("POST", path, body=table | body)
            case "api_rounds":
                yield Request("POST", path, body={"number": 2})
            case "api_totals":
                yield Request("PUT", path, body={"scores": [60, -20, -20, -20]})
            case "api_entrants":
                yield Request("POST", path, body={"name": f"{HOSTILE}late"})
            case "api_entrant":
                yield Request("DELETE", path, (("status", "excused"),))
            case "api_penalties":
                body = {"id": str(uuid4()), "player": 0, "points": 10, "note": HOSTILE}
                yield Request("POST", path, body=body)
            case "api_round" | "api_penalty" | "api_undo_import":
                yield Request("DELETE", path)
            case "api_import" | "api_group_import":
                yield Request("POST", path, (("game", "tarot"),), body=GRID)
                for other in self.club.playing.values():
                    yield Request(
                        "POST", path, body=session_document(Ledger(other)) | {"format": 1}
                    )


def target_of(club, scope):
    if scope == "deleted group":
        Group.objects.filter(pk=club.group.pk).update(deleted_at=timezone.now())
    if scope.endswith("group"):
        return club.group
    sessions = {"finished": club.finished, "deleted": club.deleted, "table": club.table}
    return {"no link": None, **sessions, **club.playing, **club.tournaments}[scope]


def explore_fully(club, scope):
    """With the strongest link, in a browser that has also opened the club's other links."""
    opened = [
        *map(run_url, (club.group, club.other_group)),
        *map(sheet_url, (club.playing["tarot"], club.alone)),
        url_of(club.tournaments["tournament"]),
    ]
    target = target_of(club, scope)
    return Exploration(club, target, STRONGEST.get(type(target))).run(*opened)
