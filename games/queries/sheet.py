"""A session shaped for its sheet."""

import hashlib
import json
from dataclasses import dataclass

from games import wording
from games.ledger import Ledger
from games.parsing import shapes

MOST_COLUMNS = 7  # what fits across a phone; more players wrap to a second line


def title(ledger: Ledger) -> str:
    return ledger.session.title or wording.words_for(ledger.game).title(ledger.session.playing)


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
    def coming(self) -> str:
        """As JSON, what the outbox needs to go on dealing with no connection."""
        ledger, table = self.ledger, self.ledger.table
        length = ledger.game.length(ledger.rules, table)
        dealers = [turn.dealer for turn in ledger.turns.coming(length or len(table.seating))]
        coming = {
            "number": ledger.next_turn.number,
            "follows": str(ledger.past[-1].id) if ledger.past else "",
            "dealers": dealers or [ledger.next_turn.dealer],
            "endless": not length,
            "lineups": {dealer: table.lineup(dealer) for dealer in table.seating},
            "seating": table.seating,
            "names": ledger.names,
        }
        return json.dumps(coming, ensure_ascii=False, separators=(",", ":"))


def form_shape(ledger: Ledger) -> str:
    """Changes whenever the blank form does."""
    session = ledger.session
    shape = [session.game, session.rules, ledger.names, session.seating, session.playing]
    return hashlib.sha256(json.dumps(shape).encode()).hexdigest()[:24]
