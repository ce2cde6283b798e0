"""A session shaped for its sheet."""

import hashlib
import json
from dataclasses import dataclass

from games.ledger import Ledger
from games.parsing import shapes
from games.parsing.short_names import short_names
from games.web import captions

MOST_COLUMNS = 7  # what fits across a phone; more players wrap to a second line


def title(ledger: Ledger) -> str:
    return ledger.session.title or captions.words_for(ledger.game).title(ledger.session.playing)


def heading(ledger: Ledger) -> str:
    """As `title`, but a fixed table goes by the name that its organiser gives it."""
    session = ledger.session
    return session.title or (str(session.tournament_table) if session.is_fixed else title(ledger))


def has_house_rules(ledger: Ledger) -> bool:
    usual = ledger.game.first_preset(ledger.session.playing)
    return bool(ledger.rules != shapes.read_rules(ledger.game, usual))


@dataclass(frozen=True)
class Prompt:
    """What comes next."""

    ledger: Ledger

    @property
    def dealer(self) -> str:
        return self.ledger.names[self.ledger.next_turn.dealer]

    @property
    def sitting_out(self) -> str:
        lineup = self.ledger.next_turn.lineup
        out = [player for player in self.ledger.session.seating if player not in lineup]
        return ", ".join(self.ledger.names_of(out))

    @property
    def winners(self) -> list[str]:
        return [standing.name for standing in self.ledger.standings if standing.rank == 1]

    @property
    def is_playing(self) -> bool:
        """Whether there is a next deal, and it is known whose."""
        ledger = self.ledger
        return not (ledger.session.finished_at or ledger.turns.is_played_out or ledger.asks_dealer)

    @property
    def marked_dealer(self) -> int | None:
        return self.ledger.next_turn.dealer if self.is_playing else None

    @property
    def number(self) -> str:
        """Of the next deal, and of the last if that is known."""
        number, left = self.ledger.next_turn.number, self.ledger.turns.deals_left
        return f"{number} / {number + left - 1}" if left else str(number)

    @property
    def possible_dealers(self) -> list[tuple[int, str]]:
        names = short_names(self.ledger.names)
        return [(player, names[player]) for player in self.ledger.turns.possible_dealers]


def form_shape(ledger: Ledger) -> str:
    """Changes whenever the blank form does."""
    session = ledger.session
    shape = [session.game, session.rules, ledger.names, session.seating, session.playing]
    return hashlib.sha256(json.dumps(shape).encode()).hexdigest()[:24]
