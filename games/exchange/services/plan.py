"""What importing a file would do to a group. Nothing here writes."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.utils.formats import date_format

from games import limits
from games.exchange.incoming import Incoming, IncomingSession
from games.exchange.services.contents import Arriving, content_of
from games.exchange.services.matching import DECISIONS, KEEP, REPLACE, Match, find_stored
from games.exchange.services.names import NameMatch, find_players
from games.exchange.tournament_json import IncomingTournament
from games.ledger.writing import Conflict
from games.models import Group, Player
from games.players.services import capacity
from games.rules.game import Json
from games.rules.outcome import Problem, Refused

MOST_UNDECIDED = 100  # in one refusal


class Undecided(Conflict):
    """Some sessions differ from the group's, and nobody has said which to keep."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems[0])
        self.problems = tuple(problems)


@dataclass
class Plan:
    incoming: Incoming
    group: Group | None
    matches: list[Match]
    players: dict[str, Player]  # by each name in the file; those that the group lacks are unsaved
    name_matches: list[NameMatch]
    for_all: str | None  # the decision for the changed ones that have none of their own
    history: list[tuple[int, datetime | None]]  # the group's imports, as they were compared with

    @cached_property
    def new(self) -> list[Match]:
        return [match for match in self.matches if not match.stored]

    @cached_property
    def same(self) -> list[Match]:
        return [match for match in self.matches if match.stored and not match.differs]

    @cached_property
    def changed(self) -> list[Match]:
        return [match for match in self.matches if match.differs and not match.was_seen]

    @cached_property
    def seen(self) -> list[Match]:
        """They differ, but the file has nothing new to say: ours are kept unless someone asks."""
        return [match for match in self.matches if match.differs and match.was_seen]

    @cached_property
    def to_store(self) -> list[Match]:
        return [match for match in self.matches if match.is_stored_now]

    @cached_property
    def sessions(self) -> list[IncomingSession]:
        """Those to store, tournaments' tables included."""
        return [table for match in self.to_store for table in sessions_in(match.arriving)]

    @cached_property
    def new_players(self) -> list[Player]:
        """Not those named only in what is skipped: the group may have renamed or merged them."""
        playing = {name for match in self.matches for name in match.arriving.names}
        names = [name for name in self.players if name not in playing]
        names += [name for match in self.to_store for name in match.arriving.names]
        wanted = {self.players[name].key: self.players[name] for name in names}
        return [player for player in wanted.values() if player.pk is None]

    @property
    def overrules_seen(self) -> bool:
        return any(match.decision != KEEP for match in self.seen)

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to store and nothing to decide."""
        return bool(self.same) and len(self.same) == len(self.matches) and not self.new_players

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

    def check_decided(self) -> None:
        undecided = [match for match in self.changed if not match.decision]
        if problems := [_undecided(match) for match in undecided[:MOST_UNDECIDED]]:
            raise Undecided(problems)

    def check_room(self) -> None:
        """Early, for the preview. Storing checks the group as it then stands."""
        deals = sum(len(session.deals) for session in self.sessions)
        replaced = [match.here for match in self.to_store if match.decision == REPLACE]
        if self.group and deals and not any(here and here.is_tournament for here in replaced):
            deals += self.group.live_deals.count() - sum(len(one.rows) for one in replaced if one)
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
        known = self.group.players.count() if self.group else 0
        if self.new_players and known + len(self.new_players) > most:
            raise Refused(Problem("too_many_names", params={"limit": most}))


def plan_for(incoming: Incoming, group: Group | None, answers: Mapping[str, str] = {}) -> Plan:
    """`answers` holds each match's answer under its `field`, and under `changed` one for all."""
    history = history_of(group) if group else []
    players, name_matches = find_players(incoming, group, answers)
    keys = {name: player.key for name, player in players.items()}
    matches = [Match(one, content_of(one, keys)) for one in incoming.played]
    if group:
        find_stored(matches, group)
    for_all = _decision(answers, "changed")
    for match in (match for match in matches if match.differs):
        match.answer = _decision(answers, match.field) or (KEEP if match.was_seen else None)
        match.decision = match.answer or for_all
        if match.decision == REPLACE and not match.can_replace:
            match.decision = KEEP
    return Plan(incoming, group, matches, players, name_matches, for_all, history)


def history_of(group: Group) -> list[tuple[int, datetime | None]]:
    return list(group.imports.order_by("pk").values_list("pk", "undone_at"))


def sessions_in(arriving: Arriving) -> list[IncomingSession]:
    return arriving.tables if isinstance(arriving, IncomingTournament) else [arriving]


def _decision(answers: Mapping[str, str], field: str) -> str | None:
    if (decision := answers.get(field) or None) and decision not in DECISIONS:
        raise Refused(Problem("unknown_choice", field, {"expected": ", ".join(DECISIONS)}))
    return decision


def _undecided(match: Match) -> Problem:
    content = match.in_file
    params = {
        "title": content.title or ", ".join(list(content.names.values())[:7]),
        "date": date_format(content.played_on),
    }
    return Problem("import_changed", match.field, params)
