"""A session or a tournament, named in a few words."""

from django.utils.formats import date_format

from games.models import Session, Tournament
from games.rules import GAMES
from games.web.captions import words_for


def label(played: Session | Tournament) -> str:
    """Tells it from the others in a few words. For many, prefetch `participants__player`."""
    name = played.title or str(words_for(GAMES[played.game]).name)
    if isinstance(played, Session) and not played.title:
        seats = sorted(played.participants.all(), key=lambda participant: participant.index)
        name += f" ({', '.join(participant.player.name for participant in seats)})"
    return f"{name}, {date_format(played.played_on, 'j F Y')}"
