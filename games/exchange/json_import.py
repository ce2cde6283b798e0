"""Reads an exported session or group, and scores every deal again from its facts."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any, Literal, TypeVar
from uuid import UUID

from django.utils import timezone

from games import limits
from games.clubs.statistics.ranking import read_ranking
from games.exchange.incoming import Incoming, IncomingDeal, IncomingGroup, IncomingSession, new_id
from games.exchange.json_export import LATEST_FORMAT
from games.exchange.json_parsing import parsed
from games.exchange.tournament_json import IncomingTournament, read_tournament
from games.ledger import Draft, Ledger
from games.models import Session
from games.parsing import shapes, text
from games.players.services.roster import MOST_OTHER_NAMES
from games.rules.checks import Shape, check_range
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any, within

T = TypeVar("T")

MOST_VERSIONS = 1_000_000_000
FIRST_WITH_LINES = 3  # of the formats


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
    id: UUID = field(default_factory=new_id)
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
    score: int | None = None


@dataclass(frozen=True)
class TableRecord(Shape):
    until: int
    seating: list[int]
    playing: int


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
    dealer_in_doubt: bool = False
    tables: list[TableRecord] | None = None
    lines: Literal["deals", "rounds", "evenings"] | None = None


@dataclass(frozen=True)
class MemberRecord(Shape):
    name: str
    retired: bool = False
    added_by_hand: bool = False
    other_names: tuple[str, ...] = ()


@dataclass(frozen=True)
class GroupRecord(Shape):
    name: str
    players: tuple[MemberRecord, ...] = ()
    season_month: int | None = None
    usual_rules: dict[str, Json] = field(default_factory=dict)
    championship: Json | None = None


def read_export(data: bytes) -> Incoming:
    try:
        document, version = _parsed(data)
        incoming = _read_group(document) if "sessions" in document else _read_one(document)
    except RecursionError:
        raise shapes.BadJson(Problem("too_deep", params={"limit": limits.JSON_DEPTH})) from None
    if version < FIRST_WITH_LINES:
        # In those releases, a session of nothing but free scores counted them as its deals.
        for session in incoming.sessions:
            if session.deals and all('"manual"' in deal.facts for deal in session.deals):
                session.lines = Session.Lines.DEALS
    return incoming


def _parsed(data: bytes) -> tuple[Json, int]:
    document = parsed(data)
    version = document.pop("format", None) if isinstance(document, dict) else None
    if not isinstance(document, dict) or type(version) is not int or version < 1:
        raise Refused(Problem("export_unknown", "format"))
    if version > LATEST_FORMAT:
        raise Refused(Problem("export_newer", "format", {"known": LATEST_FORMAT}))
    return document, version


def _read_one(document: Json) -> Incoming:
    remarks: list[Problem] = []
    return Incoming([_read_session(document, remarks)], remarks=remarks)


def _read_group(document: Json) -> Incoming:
    sessions, tournaments = _take_list(document, "sessions"), _take_list(document, "tournaments")
    _check_counts(sessions + [table for one in tournaments for table in _listed_in(one, "tables")])
    if len(tournaments) > limits.TOURNAMENTS_IN_GROUP:
        raise Refused(
            Problem("too_many_tournaments", params={"limit": limits.TOURNAMENTS_IN_GROUP})
        )
    incoming = Incoming([], _group(shapes.read(GroupRecord, document)))
    incoming.sessions = _read_each(sessions, "sessions", _read_session, incoming.remarks)
    incoming.tournaments = _read_each(
        tournaments, "tournaments", _read_tournament, incoming.remarks
    )
    return incoming


def _take_list(document: Json, key: str) -> list[Any]:
    if not isinstance(taken := document.pop(key, []), list):
        raise Refused(Problem("wrong_type", key))
    return taken


def _check_counts(sessions: list[Any]) -> None:
    if len(sessions) > limits.SESSIONS_IN_IMPORT:
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
    if sum(len(_listed_in(session, "deals")) for session in sessions) > limits.DEALS_IN_GROUP:
        raise limits.group_full()


def _read_each(
    pending: list[Any], key: str, read: Callable[[Any, list[Problem]], T], remarks: list[Problem]
) -> list[T]:
    done = []
    for index in range(len(pending)):
        own: list[Problem] = []
        with within(f"{key}.{index}"):
            done.append(read(pending[index], own))
        pending[index] = None  # gives its memory to the next
        remarks += [remark.under(f"{key}.{index}") for remark in own]
    return done


def _read_tournament(document: Any, remarks: list[Problem]) -> IncomingTournament:
    pending = _take_list(document, "tables") if isinstance(document, dict) else []
    return read_tournament(document, _read_each(pending, "tables", _read_session, remarks))


def _group(record: GroupRecord) -> IncomingGroup:
    if record.season_month is not None:
        refuse_any(check_range("season_month", record.season_month, 1, 12))
    usual_rules = {}
    for key, changes in record.usual_rules.items():
        with within("usual_rules"):
            usual_rules[key] = shapes.full_rules(shapes.read_game(key), changes)
    with within("championship"):
        championship = asdict(read_ranking(record.championship)) if record.championship else {}
    return IncomingGroup(
        text.clean(record.name, "name", limits.TITLE_LENGTH),
        dict(_member(player, f"players.{index}") for index, player in enumerate(record.players)),
        usual_rules,
        record.season_month,
        championship,
    )


def _member(record: MemberRecord, field: str) -> tuple[str, Json]:
    names = [record.name, *record.other_names[-MOST_OTHER_NAMES:]]
    name, *others = (text.clean_name(one, f"{field}.name", stored=[one]) for one in names)
    fields = {"retired": record.retired, "added_by_hand": record.added_by_hand}
    return name, fields | {"other_names": others}


def _listed_in(document: Any, key: str) -> list[Any]:
    """To count what has not been checked yet."""
    listed = document.get(key) if isinstance(document, dict) else None
    return listed if isinstance(listed, list) else []


def _read_session(document: Any, remarks: list[Problem]) -> IncomingSession:
    if len(_listed_in(document, "deals")) > limits.DEALS_IN_SESSION:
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
        lines=record.lines or "",
        end_deals=record.end.deals,
        end_rounds=record.end.rounds,
        end_score=record.end.score,
        dealer_in_doubt=record.dealer_in_doubt,
        earlier_tables=_earlier_tables(record, ledger),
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
    typed = [player.name for player in record.players]
    names = text.clean_names(typed, stored=typed)
    seating = list(range(len(names))) if record.seating is None else record.seating
    playing = min(len(seating), game.sizes[-1]) if record.playing is None else record.playing
    rules = shapes.full_rules(game, record.rules)
    session = Session(uuid=new_id(), game=game.key, rules=rules, seating=seating, playing=playing)
    ledger = Ledger(session)
    ledger.names = names
    refuse_any(game.check_table(ledger.rules, ledger.table))
    refuse_any(_check_details(record, seating))
    return ledger


def _check_details(record: SessionRecord, seating: Sequence[int]) -> Iterator[Problem]:
    players = range(len(record.players))
    yield from _check_seating(seating, players)
    if record.next and record.next.dealer not in players:
        yield Problem("unknown_player", "next.dealer", {"last": len(players) - 1})
    yield from check_range("played_on", record.played_on.year, limits.YEARS[0], limits.YEARS[-1])
    for key, count in (("deals", record.end.deals), ("rounds", record.end.rounds)):
        if count is not None:
            yield from check_range(f"end.{key}", count, 1, limits.DEALS_IN_SESSION)
    if record.end.score == 0:
        yield Problem("end_score_zero", "end.score")
    yield from check_range("end.score", record.end.score or 0, -MAX_FREE_SCORE, MAX_FREE_SCORE)


def _check_seating(seating: Sequence[int], players: range) -> Iterator[Problem]:
    if any(player not in players for player in seating):
        yield Problem("unknown_player", "seating", {"last": len(players) - 1})
    elif len(set(seating)) < len(seating):
        yield Problem("lineup_invalid", "seating")


def _earlier_tables(record: SessionRecord, ledger: Ledger) -> list[Json] | None:
    """Not checked against the house rules, which may have changed with the table."""
    last = 0
    for index, table in enumerate(record.tables or ()):
        sizes = ledger.game.sizes
        with within(f"tables.{index}"):
            refuse_any(check_range("until", table.until, last + 1, len(record.deals)))
            refuse_any(_check_seating(table.seating, range(len(record.players))))
            most = min(sizes[-1], len(table.seating))
            refuse_any(check_range("playing", table.playing, sizes[0], most))
        last = table.until
    return None if record.tables is None else [asdict(table) for table in record.tables]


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
