"""Reads an exported session or group, and scores every deal again from its facts."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone

from games import limits
from games.exchange.incoming import Incoming, IncomingDeal, IncomingGroup, IncomingSession
from games.exchange.json_export import FORMAT
from games.ledger import Draft, Ledger
from games.models import Session
from games.parsing import shapes, text
from games.rules.checks import Shape, check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any, within

# Bounds the memory that parsing takes: "[]," is three bytes in a file and sixty in Python.
MOST_VALUES = 60 * limits.DEALS_IN_GROUP
MOST_CONTAINERS = 20 * limits.DEALS_IN_GROUP
MOST_VERSIONS = 1_000_000_000


@dataclass(frozen=True)
class PlayerRecord(Shape):
    name: str
    total: int | None = None
    rank: int | None = None


@dataclass(frozen=True)
class DealRecord(Shape):
    dealer: int
    lineup: list[int]
    deal: Json
    id: UUID = field(default_factory=uuid4)
    number: int | None = None
    version: int = 1
    note: str = ""
    scores: tuple[int, ...] | None = None


@dataclass(frozen=True)
class TurnRecord(Shape):
    dealer: int
    number: int | None = None
    lineup: list[int] | None = None


@dataclass(frozen=True)
class EndRecord(Shape):
    deals: int | None = None
    rounds: int | None = None


@dataclass(frozen=True)
class SessionRecord(Shape):
    game: str
    players: list[PlayerRecord]
    deals: list[DealRecord]
    rules: Json = field(default_factory=dict)
    title: str = ""
    played_on: date = field(default_factory=timezone.localdate)
    revision: int = 0
    finished: bool = False
    end: EndRecord = EndRecord()
    seating: list[int] | None = None
    playing: int | None = None
    next: TurnRecord | None = None


@dataclass(frozen=True)
class MemberRecord(Shape):
    name: str
    retired: bool = False


@dataclass(frozen=True)
class GroupRecord(Shape):
    name: str
    players: tuple[MemberRecord, ...] = ()
    season_month: int | None = None
    usual_rules: dict[str, Json] = field(default_factory=dict)


def read_export(data: bytes) -> Incoming:
    try:
        document = _parsed(data)
        return _read_group(document) if "sessions" in document else _read_one(document)
    except RecursionError:
        raise shapes.BadJson(Problem("too_deep", params={"limit": limits.JSON_DEPTH})) from None


def _parsed(data: bytes) -> Json:
    if data.count(b",") > MOST_VALUES or data.count(b"[") + data.count(b"{") > MOST_CONTAINERS:
        raise limits.group_full()
    try:
        document: Json = json.loads(data)
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "position": error.colno}
        raise shapes.BadJson(Problem("export_broken", params=where)) from None
    except ValueError:
        raise Refused(Problem("file_damaged")) from None
    version = document.pop("format", None)
    if type(version) is not int or version < 1:
        raise Refused(Problem("export_unknown", "format"))
    if version > FORMAT:
        raise Refused(Problem("export_newer", "format", {"known": FORMAT}))
    return document


def _read_one(document: Json) -> Incoming:
    remarks: list[Problem] = []
    return Incoming([_read_session(document, remarks)], remarks=remarks)


def _read_group(document: Json) -> Incoming:
    pending = document.pop("sessions")
    if not isinstance(pending, list):
        raise Refused(Problem("wrong_type", "sessions"))
    if len(pending) > limits.SESSIONS_IN_IMPORT:
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
    if sum(map(_deal_count, pending)) > limits.DEALS_IN_GROUP:
        raise limits.group_full()
    incoming = Incoming([], _group(shapes.read(GroupRecord, document)))
    for index in range(len(pending)):
        remarks: list[Problem] = []
        with within(f"sessions.{index}"):
            incoming.sessions.append(_read_session(pending[index], remarks))
        pending[index] = None  # gives its memory to the next
        incoming.remarks += [remark.under(f"sessions.{index}") for remark in remarks]
    return incoming


def _group(record: GroupRecord) -> IncomingGroup:
    if record.season_month is not None:
        refuse_any(check_range("season_month", record.season_month, 1, 12))
    usual_rules = {}
    for key, changes in record.usual_rules.items():
        with within("usual_rules"):
            usual_rules[key] = shapes.full_rules(shapes.read_game(key), changes)
    return IncomingGroup(
        text.clean(record.name, "name", limits.TITLE_LENGTH),
        {
            text.clean_name(player.name, f"players.{index}.name"): player.retired
            for index, player in enumerate(record.players)
        },
        usual_rules,
        record.season_month,
    )


def _deal_count(document: Any) -> int:
    deals = document.get("deals") if isinstance(document, dict) else None
    return len(deals) if isinstance(deals, list) else 0


def _read_session(document: Any, remarks: list[Problem]) -> IncomingSession:
    if _deal_count(document) > limits.DEALS_IN_SESSION:
        raise Refused(Problem("too_many_deals", "deals", {"limit": limits.DEALS_IN_SESSION}))
    record = shapes.read(SessionRecord, document)
    ledger = _empty_ledger(record)
    session = IncomingSession(
        game=record.game,
        names=ledger.names,
        rules=ledger.session.rules,
        seating=ledger.session.seating,
        playing=ledger.session.playing,
        deals=[],
        title=text.clean(record.title, "title", limits.TITLE_LENGTH),
        played_on=record.played_on,
        finished=record.finished,
        end_deals=record.end.deals,
        end_rounds=record.end.rounds,
    )
    past: list[Draft] = []
    ids: set[UUID] = set()
    last_turn = 0
    for number, written in enumerate(record.deals, 1):
        with within(f"deals.{number - 1}"):
            if written.id in ids:
                raise Refused(Problem("export_id_repeated", "id"))
            draft, deal = _scored(ledger, written)
        ids.add(deal.id)
        session.deals.append(deal)
        if not draft.is_free:
            past.append(draft)
            last_turn = number
    following = next(ledger.game.dealers(ledger.rules, ledger.table, past, None), None)
    if record.next and following not in (None, record.next.dealer):
        session.chosen_dealer, session.chosen_after = record.next.dealer, last_turn
    remarks += _differences(record, session)
    return session


def _empty_ledger(record: SessionRecord) -> Ledger:
    """Of a session that is not stored: its players, rules and table, all checked."""
    game = shapes.read_game(record.game)
    names = text.clean_names([player.name for player in record.players])
    seating = list(range(len(names))) if record.seating is None else record.seating
    playing = min(len(seating), game.sizes[-1]) if record.playing is None else record.playing
    rules = shapes.full_rules(game, record.rules)
    ledger = Ledger(Session(game=game.key, rules=rules, seating=seating, playing=playing))
    ledger.names = names
    refuse_any(game.check_table(ledger.rules, ledger.table))
    refuse_any(_check_details(record, seating))
    return ledger


def _check_details(record: SessionRecord, seating: Sequence[int]) -> Iterator[Problem]:
    players = range(len(record.players))
    if any(player not in players for player in seating):
        yield Problem("unknown_player", "seating", {"last": len(players) - 1})
    elif len(set(seating)) < len(seating):
        yield Problem("lineup_invalid", "seating")
    if record.next and record.next.dealer not in players:
        yield Problem("unknown_player", "next.dealer", {"last": len(players) - 1})
    yield from check_range("played_on", record.played_on.year, limits.YEARS[0], limits.YEARS[-1])
    for key, count in vars(record.end).items():
        if count is not None:
            yield from check_range(f"end.{key}", count, 1, limits.DEALS_IN_SESSION)


def _scored(ledger: Ledger, record: DealRecord) -> tuple[Draft, IncomingDeal]:
    refuse_any(check_range("version", record.version, 1, MOST_VERSIONS))
    note = text.clean(record.note, "note", limits.NOTE_LENGTH)
    draft = ledger.draft(record.deal, record.dealer, record.lineup, note)
    with within("deal"):
        scores = ledger.game.settle(draft.deal, ledger.rules, len(draft.lineup)).scores
    lineup, facts = tuple(draft.lineup), json.dumps(draft.facts)
    return draft, IncomingDeal(record.id, record.version, draft.dealer, lineup, facts, note, scores)


def _differences(record: SessionRecord, session: IncomingSession) -> Iterator[Problem]:
    """Between the file's scores and what its facts give. The facts win."""
    differing = [
        (index, written.scores, deal.scores)
        for index, (written, deal) in enumerate(zip(record.deals, session.deals, strict=True))
        if written.scores is not None and written.scores != deal.scores
    ]
    for index, written, computed in differing:
        params = {"number": index + 1, "written": _listed(written), "computed": _listed(computed)}
        yield Problem("scores_differ", f"deals.{index}.scores", params)
    if differing:
        return
    for index, (player, total) in enumerate(zip(record.players, session.totals, strict=True)):
        if player.total not in (None, total):
            params = {"name": session.names[index], "written": str(player.total), "computed": total}
            yield Problem("total_differs", f"players.{index}.total", params)


def _listed(scores: Sequence[int]) -> str:
    return " / ".join(map(str, scores[: limits.PLAYERS_IN_SESSION]))[:200]
