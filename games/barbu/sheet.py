"""Who has played which contract, and the doubles that are owed, for the Barbu sheet."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.barbu import words
from games.ledger import Ledger
from games.parsing.short_names import short_names
from games.rules.barbu import turns
from games.rules.barbu.deal import PARTS, BarbuRules, InPlay
from games.rules.barbu.refusals import IN_PLAY_RANGES
from games.rules.barbu.scoring import contract_total

FULLEST_RULES = BarbuRules(
    contracts=tuple(PARTS),
    in_play=InPlay(**{key: most for key, (least, most) in IN_PLAY_RANGES.items()}),
    doubling=True,
)
OWED_TO = _("to %(name)s")
REPEATED = _("%(name)s chose “%(contract)s” more than once, in deals %(numbers)s.")


@dataclass(frozen=True)
class ContractLine:
    key: str
    name: str
    total: int = 0
    played: tuple[bool, ...] = ()  # by each seat
    available: bool = True  # to the next declarer


def context(ledger: Ledger | None) -> dict[str, object]:
    if ledger is None:
        contracts = [ContractLine(key, str(name)) for key, name in words.SHORT_CONTRACTS.items()]
        return {"contracts": contracts}
    short, turn = short_names(ledger.names), ledger.next_turn
    compelled = turns.compulsory_doubles(turn.dealer, turn.lineup, ledger.rules, ledger.past)
    return {
        "seated": [short[player] for player in ledger.session.seating],
        "contracts": _contract_lines(ledger),
        "owed": _doubles_owed(ledger, short),
        "must_double": ", ".join(ledger.names_of(compelled)),
        "repeated": _repeated(ledger),
    }


def _contract_lines(ledger: Ledger) -> list[ContractLine]:
    played = {(turns.declarer_of(stored), stored.deal.contract) for stored in ledger.past}
    return [
        ContractLine(
            key,
            str(words.SHORT_CONTRACTS[key]),
            contract_total(key, ledger.rules),
            tuple((player, key) in played for player in ledger.session.seating),
            (ledger.next_turn.dealer, key) not in played,
        )
        for key in ledger.rules.contracts
    ]


def _doubles_owed(ledger: Ledger, names: list[str]) -> list[tuple[str, list[int | None]]]:
    """For each declarer, the doubles that each seat still owes them."""
    seating = ledger.session.seating if ledger.rules.doubling else []
    return [
        (
            str(OWED_TO) % {"name": names[declarer]},
            [
                None
                if p == declarer
                else turns.doubles_owed(declarer, p, ledger.rules, ledger.past)
                for p in seating
            ],
        )
        for declarer in seating
    ]


def _repeated(ledger: Ledger) -> list[str]:
    sentences = []
    for player, contract in turns.repeated_contracts(ledger.past):
        numbers = [
            str(stored.number)
            for stored in ledger.past
            if (turns.declarer_of(stored), stored.deal.contract) == (player, contract)
        ]
        parts = {"name": ledger.names[player], "contract": words.CONTRACTS[contract]}
        sentences.append(str(REPEATED) % {**parts, "numbers": ", ".join(numbers)})
    return sentences
