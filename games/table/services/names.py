"""Renaming a player in one session, without touching the group's roster or other sessions."""

from games.ledger.writing import Write, writing
from games.models import Change, Participant, Player, Session
from games.parsing import text
from games.players.services.groups import player_named
from games.rules.outcome import Problem, Refused
from games.table.services.fixed import check_not_fixed

SUBJECT = "name"


def rename(session: Session, index: int, name: str, *, seen: int) -> Change | None:
    with writing(session) as write:
        if name == write.ledger.names[index]:
            return None
        write.check_unchanged(seen, SUBJECT)
        return _rename(write, "renamed", index, name)


def revert(write: Write, change: Change) -> None:
    _rename(write, "restored", change.before["player"], change.before["name"])


def _rename(write: Write, kind: str, index: int, typed: str) -> Change | None:
    session, names = write.session, write.ledger.names
    name = text.clean_name(typed, "name", names[:index] + names[index + 1 :], stored=names)
    if name == names[index]:
        return None

    check_not_fixed(session)
    participant = Participant.objects.select_related("player").get(session=session, index=index)
    player = _player_for(name, participant.player, session)
    if not _is_shared(player, session):
        player.name, player.key = name, text.name_key(name)
        player.save(update_fields=["name", "key"])
    elif player == participant.player:
        raise Refused(Problem("spelling_shared", "name", {"name": player.name}))
    participant.player = player
    participant.save(update_fields=["player"])

    before, after = {"player": index, "name": names[index]}, {"player": index, "name": player.name}
    return write.log(SUBJECT, kind, before, after)


def _player_for(name: str, current: Player, session: Session) -> Player:
    if known := session.group.players.filter(key=text.name_key(name)).first():
        return known
    return player_named(session.group, name) if _is_shared(current, session) else current


def _is_shared(player: Player, session: Session) -> bool:
    """Whether the name is also on a named group's roster, or on another sheet."""
    if session.group.name:
        return True
    return player.participations.exclude(session=session).exists() or player.entries.exists()
