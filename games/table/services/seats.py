"""Who sits at a session's table, in what order, and whose deal it is.

`seen` is always the revision that the person asking had before their eyes.
"""

from collections.abc import Sequence
from dataclasses import replace
from types import EllipsisType
from uuid import UUID

from games import limits
from games.ledger import Ledger, snapshots, tables
from games.ledger.writing import Write, writing
from games.models import Change, Participant, Session
from games.parsing import text
from games.players.services.groups import player_named
from games.rules.outcome import Problem, Refused, refuse_any
from games.rules.table import Table
from games.table.services import deals, names
from games.table.services.fixed import check_not_fixed

SUBJECT = "table"


def arrive(
    session: Session,
    arriving: str | Sequence[str],
    neighbour: int,
    *,
    replacing: bool = False,
    playing: int | None = None,
    seen: int,
) -> Change | None:
    """Seats people after `neighbour`, or one in their place. Whoever is back keeps their total."""
    typed = [arriving] if isinstance(arriving, str) else arriving
    with writing(session) as write:
        write.check_unchanged(seen, SUBJECT, names.SUBJECT)
        ledger, old = write.ledger, write.ledger.table
        _check_seated(old, neighbour, "seat")
        if replacing and len(typed) > 1:
            raise Refused(Problem("one_seat", "seat"))
        players = _newcomers(ledger, typed)

        seating, dealer = list(old.seating), ledger.next_turn.dealer
        seat = seating.index(neighbour)
        if replacing:
            seating[seat] = players[0]
            dealer = players[0] if dealer == neighbour else dealer
            playing = old.playing
        else:
            seating[seat + 1 : seat + 1] = players
            just_dealt = ledger.past and ledger.past[-1].dealer == neighbour
            dealer = players[0] if just_dealt and dealer == old.after(neighbour) else dealer
        playing = playing_after_arrival(ledger, len(players)) if playing is None else playing
        return _seat(write, "arrived", Table(tuple(seating), playing), dealer)


def playing_after_arrival(ledger: Ledger, newcomers: int = 1) -> int:
    """Newcomers play if the game has room, unless people were already taking turns."""
    table, most = ledger.table, ledger.game.sizes[-1]
    return table.playing if table.has_sitters_out else min(table.playing + newcomers, most)


def leave(session: Session, player: int, *, seen: int) -> Change | None:
    with writing(session) as write:
        old = write.ledger.table
        if player not in old.seating:
            return None
        write.check_unchanged(seen, SUBJECT, names.SUBJECT)
        table = old.without(player)
        return _seat(write, "left", table, _inheriting_dealer(write.ledger, table))


def reorder(session: Session, seating: Sequence[int], *, seen: int) -> Change | None:
    with writing(session) as write:
        old = write.ledger.table
        if tuple(seating) == old.seating:
            return None
        write.check_unchanged(seen, SUBJECT)
        if sorted(seating) != sorted(old.seating):
            raise Refused(Problem("seating_invalid", "seating"))
        return _seat(write, "reordered", replace(old, seating=tuple(seating)), dealer=None)


def set_playing(session: Session, playing: int, *, seen: int) -> Change | None:
    with writing(session) as write:
        ledger = write.ledger
        if playing == session.playing:
            return None
        write.check_unchanged(seen, SUBJECT)
        table = replace(ledger.table, playing=playing)
        return _seat(write, "resized", table, ledger.next_turn.dealer)


def choose_dealer(
    session: Session,
    player: int,
    *,
    seen: int | None = None,
    follows: UUID | EllipsisType | None = ...,
) -> Change | None:
    """Of the next deal only: the deal then passes on from them."""
    with writing(session) as write:
        ledger = write.ledger
        if player == ledger.next_turn.dealer and not session.dealer_in_doubt:
            return None
        if seen is not None:
            write.check_unchanged(seen, SUBJECT, deals.SUBJECT)
        deals.check_follows(ledger, follows)
        _check_seated(ledger.table, player, "dealer")
        if player not in ledger.turns.possible_dealers:
            raise Refused(Problem("no_deal_left", "dealer", {"name": ledger.names[player]}))
        return _seat(write, "dealer_chosen", ledger.table, player)


def revert(write: Write, change: Change) -> None:
    ledger, before = write.ledger, change.before
    table = snapshots.table_of(before)
    if before["turns"] == len(ledger.past):
        dealer = before["dealer"]
    elif table == snapshots.table_of(change.after):
        raise Refused(Problem("dealt_since"))
    else:
        dealer = _inheriting_dealer(ledger, table)
    _seat(write, "restored", table, dealer)


def _seat(write: Write, kind: str, table: Table, dealer: int | None) -> Change | None:
    """Without a `dealer`, the next one follows from the new table."""
    session, ledger = write.session, write.ledger
    refuse_any(ledger.game.check_table(ledger.rules, table))
    if (set(table.seating), table.playing) != (set(session.seating), session.playing):
        check_not_fixed(session)
    before = snapshots.of_table(ledger)
    session.earlier_tables = [
        {"until": last.pk} | tables.written(earlier)
        for last, earlier in tables.runs(ledger.all_deals, ledger.tables)
    ]
    session.seating, session.playing = list(table.seating), table.playing
    if dealer is not None:
        # Only what the rotation would not give is stored, so that correcting a deal still moves it.
        natural = next(ledger.game.dealers(ledger.rules, table, ledger.past, None), None)
        session.chosen_dealer = None if dealer == natural else dealer
        session.chosen_after = ledger.past[-1].pk if ledger.past else 0
    after = snapshots.of_table(Ledger(session))
    if kind == "dealer_chosen":
        session.dealer_in_doubt = False
    elif after == before:
        return None
    return write.log(SUBJECT, kind, before, after)


def _inheriting_dealer(ledger: Ledger, table: Table) -> int:
    """Whoever was to deal or, if they are not at the new table, the first after them who is."""
    seating = ledger.table.seating
    seat = seating.index(ledger.next_turn.dealer)
    staying = (player for player in seating[seat:] + seating[:seat] if player in table.seating)
    return next(staying, table.seating[0])


def _newcomers(ledger: Ledger, typed: Sequence[str]) -> list[int]:
    """Their indexes, once each of them has one."""
    session, players = ledger.session, []
    stored = set(session.group.players.values_list("name", flat=True))
    taken = ledger.names_of(session.seating)
    for name in typed or [""]:
        taken.append(text.clean_name(name, "name", taken, stored))
        # A new ledger each time, because the one before may have joined the session.
        players.append(_participant(Ledger(session), taken[-1]))
    return players


def _participant(ledger: Ledger, name: str) -> int:
    if known := text.find_name(name, ledger.names):
        return ledger.names.index(known)
    index = len(ledger.names)
    if index >= limits.PLAYERS_IN_SESSION:
        raise Refused(Problem("too_many_players", "name", {"limit": limits.PLAYERS_IN_SESSION}))
    player = player_named(ledger.session.group, name)
    return Participant.objects.create(session=ledger.session, player=player, index=index).index


def _check_seated(table: Table, player: int, field: str) -> None:
    if player not in table.seating:
        raise Refused(Problem("not_seated", field))
