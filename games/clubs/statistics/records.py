"""A group's records in one game. The first to set one keeps it until it is beaten."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.utils.translation import gettext as _

from games.base.numbers import deal_count, signed, tone
from games.clubs.statistics.results import Result, names_in
from games.clubs.statistics.scope import Scope
from games.table.reads.feats import highlights


@dataclass(frozen=True)
class Record:
    label: str
    value: str
    tone: str
    holders: list[str]
    detail: str
    played_on: date
    route: str  # the group's route that opens it
    target: UUID  # the session or the tournament
    deal_id: UUID | None = None


def deal_records(scope: Scope) -> list[Record]:
    return [
        Record(
            found.label,
            signed(found.points),
            found.tone,
            found.holders,
            found.caption,
            found.session.played_on,
            "group_session",
            found.session.uuid,
            found.deal_id,
        )
        for found in highlights(scope.game, scope.sessions)
    ]


def session_records(scope: Scope) -> list[Record]:
    decided = [result for result in scope.results() if result.decided]
    return list(_session_records(decided, names_in(scope.group))) if decided else []


def _session_records(decided: Sequence[Result], names: Mapping[int, str]) -> Iterator[Record]:
    def record(label: str, result: Result, place: int, value: str, colour: str = "") -> Record:
        finish = result.finishes[place]
        holders = [names.get(f.player_id, "") for f in result.finishes if f.rank == finish.rank]
        event = result.tournament
        detail = deal_count(finish.deals) if finish.deals else ""
        if event:
            detail = event.title or _("Tournament")
        where = (result.played_on, result.route, result.uuid)
        return Record(label, value, colour, holders, detail, *where)

    sessions = [result for result in decided if not result.tournament]
    tournaments = [result for result in decided if result.tournament]
    for label, among, pick, place in (
        (_("Best session"), sessions, max, 0),
        (_("Worst session"), sessions, min, -1),
        (_("Best tournament"), tournaments, max, 0),
    ):
        if among:
            result = pick(among, key=lambda result: result.merit(result.finishes[place].total))
            total = result.finishes[place].total
            yield record(label, result, place, signed(total), tone(result.merit(total)))

    if won_outright := [result for result in sessions if result.margin]:
        widest = max(won_outright, key=lambda result: result.margin)
        yield record(_("Widest winning margin"), widest, 0, str(widest.margin))
        closest = min(won_outright, key=lambda result: result.margin)
        if closest is not widest:
            yield record(_("Closest finish"), closest, 0, str(closest.margin))

    length, last, players = _longest_streak(decided)
    if length > 1:
        holders = [names.get(player, "") for player in players]
        label, detail = _("Most wins in a row"), _("The last of them")
        yield Record(label, str(length), "", holders, detail, last.played_on, last.route, last.uuid)


def _longest_streak(decided: Sequence[Result]) -> tuple[int, Result, list[int]]:
    """Its length, its last session and who had it. Missing a session does not end one."""
    running: Counter[int] = Counter()
    best: tuple[int, Result, list[int]] = (0, decided[0], [])
    for result in decided:
        players = [finish.player_id for finish in result.finishes]
        for finish in result.finishes:
            running[finish.player_id] = running[finish.player_id] + 1 if finish.rank == 1 else 0
        if (length := max(running[player] for player in players)) > best[0]:
            best = length, result, [player for player in players if running[player] == length]
    return best
