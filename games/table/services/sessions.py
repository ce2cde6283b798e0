"""Starting, finishing and reopening a session, and the rematch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from games import limits
from games.ledger.writing import Write, writing
from games.links.services import links
from games.links.services.creation import Created
from games.models import Change, Group, Link, Participant, Role, Session
from games.models.locking import locked
from games.parsing import shapes, text
from games.players.services.groups import player_named, start_group
from games.rules import AnyGame
from games.rules.checks import Shape, check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.rules.table import Table
from games.table.reads.evenings import current_evening
from games.table.services.details import check_end_score
from games.table.services.fixed import check_not_fixed
from games.web.services.rate import counted_creation

SUBJECT = "finish"


@dataclass(frozen=True)
class End(Shape):
    """The end that the table has agreed, if any."""

    deals: int | None = None
    rounds: int | None = None
    score: int | None = None

    def check(self, seated: int) -> Iterator[Problem]:
        if sum(value is not None for value in (self.deals, self.rounds, self.score)) > 1:
            yield Problem("several_ends", "end")
        if self.deals is not None:
            yield from check_range("end.deals", self.deals, 1, limits.DEALS_IN_SESSION)
        if self.rounds is not None:
            yield from check_range("end.rounds", self.rounds, 1, limits.DEALS_IN_SESSION // seated)
        yield from check_end_score("end.score", self.score)


@transaction.atomic
def start_session(
    game: AnyGame,
    names: Sequence[str],
    *,
    rules: Json | None = None,
    playing: int | None = None,
    group: Group | None = None,
    title: str = "",
    played_on: date | None = None,
    end: End | None = None,
) -> Session:
    """`rules` are changes to the standard ones. Without a group, an unnamed one is made."""
    stored = set(group.players.values_list("name", flat=True)) if group else ()
    names = text.clean_names(names, stored=stored)
    checked_rules = shapes.read_rules(game, rules)
    playing = min(len(names), game.sizes[-1]) if playing is None else playing
    table = Table(tuple(range(len(names))), playing)
    refuse_any(game.check_table(checked_rules, table))
    end, played_on = end or End(), played_on or current_evening(group)
    refuse_any(end.check(len(names)))
    if played_on.year not in limits.YEARS:
        years = {"low": limits.YEARS[0], "high": limits.YEARS[-1]}
        raise Refused(Problem("date_invalid", "played_on", years))
    if group and group.live_sessions.count() >= limits.SESSIONS_IN_IMPORT:
        # A group's export has to stay small enough to import.
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))

    session = Session.objects.create(
        group=group or start_group(),
        game=game.key,
        rules=shapes.written_out(checked_rules),
        seating=list(table.seating),
        playing=playing,
        title=text.clean(title, "title", limits.TITLE_LENGTH),
        played_on=played_on,
        earlier_tables=[],
        end_deals=end.deals,
        end_rounds=end.rounds,
        end_score=end.score,
    )
    Participant.objects.bulk_create(
        Participant(session=session, player=player_named(session.group, name), index=index)
        for index, name in enumerate(names)
    )
    Link.objects.bulk_create(Link(session=session, role=role) for role in (Role.VIEW, Role.SCORE))
    return session


def set_finished(session: Session, finished: bool) -> Change | None:
    with writing(session) as write:
        return _set_finished(write, finished, "finished" if finished else "reopened")


def reopen(write: Write) -> None:
    """As part of a larger write, which takes the reopening with it if it is refused."""
    _set_finished(write, False, "reopened")


def revert(write: Write, change: Change) -> None:
    _set_finished(write, change.before["finished"], "restored")


def _set_finished(write: Write, finished: bool, kind: str) -> Change | None:
    if finished == bool(write.session.finished_at):
        return None
    write.session.finished_at = timezone.now() if finished else None
    return write.log(SUBJECT, kind, {"finished": not finished}, {"finished": finished})


def start_rematch(
    session: Session,
    played_on: date | None = None,
    seating: Sequence[int] | None = None,
    playing: int | None = None,
) -> Session:
    """The same table under the same rules. Whoever asks second joins the same rematch.

    A phone that began the rematch with no network gives the table as it knew it.
    """
    with writing(session) as write:
        check_not_fixed(session)
        if started := links.rematch_to_join(session):
            return started
        ledger, seating = write.ledger, seating or session.seating
        if any(player not in range(len(ledger.names)) for player in seating):
            raise Refused(Problem("unknown_player", "seating", {"last": len(ledger.names) - 1}))
        rematch = start_session(
            ledger.game,
            ledger.names_of(seating),
            rules=session.rules,
            playing=playing or min(session.playing, len(seating)),
            group=session.group,
            played_on=played_on,
        )
        for kept in ("end_deals", "end_rounds", "end_score", "brought"):
            setattr(rematch, kept, getattr(session, kept))
        rematch.save()
        for index, player in enumerate(seating):
            rematch.participants.filter(index=index).update(person=ledger.people[player])
        in_use = session.links.filter(revoked_at=None).values_list("role", flat=True)
        for role in sorted({Role.VIEW, Role.SCORE, *map(Role, in_use)}):
            parent = links.live_link(session, role)
            rematch.links.update_or_create(role=role, defaults={"parent": parent})
        write.log("rematch", "started", {}, {})
        return rematch


def join_rematch(session: Session, link: Link, address: str, **options: Any) -> Created:
    """The rematch's link in the same role as `link`. Only starting it counts toward the rate."""
    with locked(session):
        rematch = started = links.rematch_to_join(session)
        if not rematch:
            with counted_creation(address):
                rematch = start_rematch(session, **options)
        if not (offered := links.rematch_offered(link)):
            # A member's link can be newer than the rematch, but must not bypass a replaced one.
            if rematch.links.filter(role=link.role).exclude(revoked_at=None).exists():
                raise Refused(Problem("rematch_link_replaced"))
            offered = rematch.links.get_or_create(role=link.role, defaults={"parent": link})[0]
        return Created(offered, is_new=not started)
