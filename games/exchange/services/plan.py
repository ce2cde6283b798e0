"""What importing a file would do to a group. Nothing here writes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import Q
from django.http import QueryDict
from django.utils.formats import date_format

from games import limits
from games.exchange.grid.questions import Question, Unanswered, still_open
from games.exchange.incoming import Incoming, IncomingSession
from games.exchange.services.contents import (
    Arriving,
    Content,
    Stored,
    content_of,
    digest_of,
    stored_contents,
)
from games.exchange.services.matching import overlaps, take_same
from games.exchange.services.names import Names, match_names
from games.exchange.tournament_json import IncomingTournament
from games.ledger.writing import Conflict
from games.models import Group, Imported, Player
from games.players.services import capacity
from games.rules.game import Json
from games.rules.outcome import Problem, Refused

KEEP, REPLACE, ADD = DECISIONS = ("keep", "replace", "add")
MOST_QUESTIONS = 100  # in one refusal


class Undecided(Unanswered, Conflict):
    """The group has other versions of some sessions, and nobody has said which to keep."""


@dataclass
class Difference:
    """Some of the file's sessions or tournaments, and the group's that may be the same play."""

    in_file: list[Content[Arriving]]
    here: list[Content[Stored]]  # none, if they have been deleted
    was_settled: bool  # the file's were imported, declined or deleted before, so stay out unasked
    answer: str | None = None  # to its own question
    decision: str | None = None  # that, or else the answer for all

    @cached_property
    def field(self) -> str:
        """Names both sides, so that an answer lapses if either changes."""
        ours = [(one.source.uuid, one.digest) for one in self.here]
        return f"changed.{digest_of(ours, [one.digest for one in self.in_file])[:16]}"

    @property
    def answers(self) -> Sequence[str]:
        """One table cannot take the place of its whole tournament."""
        listed = {key for one in self.in_file for key in one.names}
        is_whole = any(one.is_tournament for one in self.in_file) or all(
            one.names.keys() <= listed for one in self.here if one.is_tournament
        )
        return DECISIONS if self.here and is_whole else (KEEP, ADD)

    @property
    def question(self) -> Question:
        first = self.in_file[0]
        title = first.source.title or ", ".join(list(first.names.values())[:7])
        params = {"title": title, "date": date_format(first.played_on)}
        problem = Problem("import_changed" if self.here else "import_deleted", self.field, params)
        return Question(problem, self.answers, self.decision)

    @property
    def line_counts(self) -> list[int]:
        return [sum(len(one.rows) for one in side) for side in self._sides]

    @property
    def total_changes(self) -> list[tuple[str, int | None, int | None]]:
        """Each name, with its total here and in the file. None for someone who did not play."""
        names: dict[str, str] = {}
        totals = [Counter[str](), Counter[str]()]
        for total, side in zip(totals, self._sides, strict=True):
            for content in side:
                names |= content.names
                total.update(content.totals)
        changes = ((name, totals[0].get(key), totals[1].get(key)) for key, name in names.items())
        return [change for change in changes if change[1] != change[2]]

    @property
    def first_difference(self) -> int | None:
        """The number of the first deal or round that both have, with other scores."""
        ours, theirs = ([row for one in side for row in one.rows] for side in self._sides)
        pairs = enumerate(zip(ours, theirs, strict=False), 1)
        return next((number for number, (one, other) in pairs if one != other), None)

    @property
    def _sides(self) -> list[Sequence[Content[Any]]]:
        return [self.here, self.in_file]


@dataclass
class Plan:
    incoming: Incoming
    group: Group | None
    names: Names
    history: list[tuple[int, datetime | None]]  # the group's imports, as they were compared with
    new: list[Content[Arriving]]
    same: int = 0
    differences: list[Difference] = field(default_factory=list)
    for_all: str | None = None  # the decision for the differences that have none of their own

    @property
    def changed(self) -> list[Difference]:
        return [one for one in self.differences if not one.was_settled]

    @property
    def settled(self) -> list[Difference]:
        return [one for one in self.differences if one.was_settled]

    def decided(self, decision: str) -> list[Content[Arriving]]:
        return [c for one in self.differences if one.decision == decision for c in one.in_file]

    @property
    def replaced(self) -> list[Content[Stored]]:
        return [c for one in self.differences if one.decision == REPLACE for c in one.here]

    @cached_property
    def to_store(self) -> list[Content[Arriving]]:
        places = {id(played): place for place, played in enumerate(self.incoming.played)}
        chosen = [*self.new, *self.decided(REPLACE), *self.decided(ADD)]
        return sorted(chosen, key=lambda content: places[id(content.source)])

    @cached_property
    def sessions(self) -> list[IncomingSession]:
        """Those to store, tournaments' tables included."""
        return [table for content in self.to_store for table in _sessions_in(content.source)]

    @cached_property
    def new_players(self) -> list[Player]:
        """Not those named only in what is skipped: the group may have renamed or merged them."""
        players = self.names.players
        playing = {name for played in self.incoming.played for name in played.names}
        names = [name for name in players if name not in playing]
        names += [name for content in self.to_store for name in content.source.names]
        wanted = {players[name].key: players[name] for name in names}
        return [player for player in wanted.values() if player.pk is None]

    def settings_for(self, group: Group) -> Json:
        """The fields to set. A group in which nothing was played yet takes all the export's."""
        if not (theirs := self.incoming.group):
            return {}
        wanted: Json = {"usual_rules": theirs.usual_rules | group.usual_rules}
        has_played = group.live_sessions.exists() or group.live_tournaments.exists()
        if theirs.season_month and not has_played:
            wanted = {
                "usual_rules": group.usual_rules | theirs.usual_rules,
                "season_month": theirs.season_month,
                "championship": theirs.championship or group.championship,
            }
        return {name: value for name, value in wanted.items() if value != getattr(group, name)}

    @property
    def is_read(self) -> bool:
        """Whether its scores, dates and players are certain enough to compare with the group's."""
        return not (still_open(self.incoming.questions) or self.names.questions)

    def check_answered(self) -> None:
        if not self.is_read:
            questions = still_open(self.incoming.questions) + self.names.questions
            raise Unanswered(questions[:MOST_QUESTIONS])
        if undecided := [one for one in self.differences if not one.decision]:
            raise Undecided([one.question for one in undecided[:MOST_QUESTIONS]])

    def check_room(self) -> None:
        """Early, for the preview. Storing checks the group as it then stands."""
        deals = sum(len(session.deals) for session in self.sessions)
        if self.group and deals and not any(one.is_tournament for one in self.replaced):
            deals += self.group.live_deals.count() - sum(len(one.rows) for one in self.replaced)
        if deals > limits.DEALS_IN_GROUP:
            raise limits.group_full()
        tournaments = self.incoming.tournaments
        capacity.check_tournament_counts(
            len(tournaments),
            sum(one.result_count for one in tournaments),
            sum(len(one.record.penalties) for one in tournaments),
        )
        # An export lists the guests too, who can take a group past the limit of its roster.
        has_roster = self.incoming.group and self.incoming.group.players
        most = limits.PLAYERS_AND_GUESTS if has_roster else limits.PLAYERS_IN_GROUP
        if self.new_players and len(self.names.members) + len(self.new_players) > most:
            raise Refused(Problem("too_many_names", params={"limit": most}))


def plan_for(incoming: Incoming, group: Group | None, answers: QueryDict | None = None) -> Plan:
    """`answers` holds each question's answer under its field, and under `changed` one for all."""
    answers = answers or QueryDict()
    history, names = history_of(group) if group else [], match_names(incoming, group, answers)
    if incoming.grid_names and (respellings := names.respellings):
        # Which rows make a deal, and the steps between running totals, depend on who is who.
        incoming = incoming.grid_names.respelt(respellings)
    names.check_each_once(incoming)
    keys = {name: player.key for name, player in names.players.items()}
    plan = Plan(incoming, group, names, history, [content_of(p, keys) for p in incoming.played])
    plan.for_all = _decision(answers, "changed")
    if group and plan.is_read:
        _compare(plan, group)
    for one in plan.differences:
        one.answer = _decision(answers, one.field) or (KEEP if one.was_settled else None)
        one.decision = one.answer or plan.for_all
        # Only its own answer replaces deals that the group has split in another way.
        is_one_for_one = sorted(c.is_tournament for c in one.here) == sorted(
            c.is_tournament for c in one.in_file
        )
        if one.decision == REPLACE and not (
            REPLACE in one.answers and (one.answer or is_one_for_one)
        ):
            one.decision = KEEP
    return plan


def _compare(plan: Plan, group: Group) -> None:
    items = Imported.objects.filter(source__group=group, source__undone_at=None, player=None)
    # What an import has replaced is still here, in its newer version.
    replaced = Q(deleted_at__isnull=False, replacements__in=items)
    stored = stored_contents(
        group.sessions.exclude(pk__in=group.sessions.filter(replaced)),
        group.tournaments.exclude(pk__in=group.tournaments.filter(replaced)),
    )
    same, arriving, here = take_same(plan.new, [c for c in stored if not c.source.deleted_at])
    here += [content for content in stored if content.source.deleted_at]

    seen = Counter(items.values_list("digest", flat=True))
    seen.subtract(pair.arriving[0].digest for pair in same)
    settled = [content for content in arriving if seen[content.digest] > 0]
    fresh = [content for content in arriving if seen[content.digest] <= 0]
    # The group's version of what is settled is no version of anything else in the file.
    digests = {content.digest for content in settled}
    added = items.exclude(outcome="kept").values_list("digest", "session__uuid", "tournament__uuid")
    taken = {session or other for digest, session, other in added if digest in digests}
    free = [content for content in here if content.source.uuid not in taken]

    plan.same, plan.new = len(same), []
    for was_settled, found in ((True, overlaps(settled, here)), (False, overlaps(fresh, free))):
        for overlap in found:
            if overlap.here or was_settled:
                live = [content for content in overlap.here if not content.source.deleted_at]
                plan.differences.append(Difference(overlap.arriving, live, was_settled))
            else:
                plan.new += overlap.arriving


def history_of(group: Group) -> list[tuple[int, datetime | None]]:
    return list(group.imports.order_by("pk").values_list("pk", "undone_at"))


def _sessions_in(arriving: Arriving) -> list[IncomingSession]:
    return arriving.tables if isinstance(arriving, IncomingTournament) else [arriving]


def _decision(answers: QueryDict, field: str) -> str | None:
    if (decision := answers.get(field) or None) and decision not in DECISIONS:
        raise Refused(Problem("unknown_choice", field, {"expected": ", ".join(DECISIONS)}))
    return decision
