"""Tables whose seats and rules are decided elsewhere."""

from games.models import Session
from games.rules.outcome import Problem, Refused


def check_not_fixed(session: Session) -> None:
    if session.is_fixed:
        raise Refused(Problem("tournament_table"))
