"""Starting, finishing and reopening a session, and the rematch."""

from collections.abc import Sequence
from datetime import date

from django.db import transaction
from django.utils import timezone

from games import limits
from games.models import Change, Group, Link, Participant, Role, Session
from games.parsing import shapes, text
from games.rules import AnyGame
from games.rules.game import Json
from games.rules.outcome import refuse_any
from games.rules.table import Table
from games.services import links
from games.services.groups import player_named, start_group
from games.services.writing import Write, writing

SUBJECT = "finish"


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
) -> Session:
    """`rules` are changes to the standard ones. Without a group, an unnamed one is made."""
    names = text.clean_names(names)
    checked_rules = shapes.read_rules(game, rules)
    playing = min(len(names), game.sizes[-1]) if playing is None else playing
    table = Table(tuple(range(len(names))), playing)
    refuse_any(game.check_table(checked_rules, table))

    session = Session.objects.create(
        group=group or start_group(),
        game=game.key,
        rules=shapes.written_out(checked_rules),
        seating=list(table.seating),
        playing=playing,
        title=text.clean(title, "title", limits.TITLE_LENGTH),
        played_on=played_on or timezone.localdate(),
    )
    Participant.objects.bulk_create(
        Participant(session=session, player=player_named(session.group, name), index=index)
        for index, name in enumerate(names)
    )
    Link.objects.bulk_create(Link(session=session, role=role) for role in (Role.VIEW, Role.SCORE))
    return session


def set_finished(session: Session, finished: bool) -> None:
    with writing(session) as write:
        _set_finished(write, finished, "finished" if finished else "reopened")


def revert(write: Write, change: Change) -> None:
    _set_finished(write, change.before["finished"], "restored")


def _set_finished(write: Write, finished: bool, kind: str) -> None:
    if finished != bool(write.session.finished_at):
        write.session.finished_at = timezone.now() if finished else None
        write.log(SUBJECT, kind, {"finished": not finished}, {"finished": finished})


def start_rematch(session: Session) -> Session:
    """The same table under the same rules. Whoever asks second joins the same rematch."""
    with writing(session) as write:
        offered = links.rematch_offered(links.live_link(session, Role.SCORE))
        if offered and offered.session:
            return offered.session
        ledger = write.ledger
        rematch = start_session(
            ledger.game,
            ledger.names_of(session.seating),
            rules=session.rules,
            playing=session.playing,
            group=session.group,
        )
        rematch.end_deals, rematch.end_rounds = session.end_deals, session.end_rounds
        rematch.save()
        for role in (Role.VIEW, Role.SCORE):
            rematch.links.filter(role=role).update(parent=links.live_link(session, role))
        write.log("rematch", "started", {}, {})
        return rematch
