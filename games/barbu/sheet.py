"""Who has played which contract, for the Barbu sheet."""

from dataclasses import dataclass

from games.barbu import words
from games.ledger import Ledger
from games.rules.barbu import turns
from games.rules.barbu.scoring import contract_total


@dataclass(frozen=True)
class ContractLine:
    key: str
    name: str
    total: int
    players: list[tuple[str, bool]]  # each seat's name, and whether they have played it
    played_by: str  # player indexes, for the script
    available: bool  # to the next declarer


def context(ledger: Ledger) -> dict[str, object]:
    return {"contracts": _contract_lines(ledger), "owed": _doubles_owed(ledger)}


def _contract_lines(ledger: Ledger) -> list[ContractLine]:
    played = {(turns.declarer_of(stored), stored.deal.contract) for stored in ledger.past}
    seating = ledger.session.seating
    return [
        ContractLine(
            key,
            str(words.SHORT_CONTRACTS[key]),
            contract_total(key, ledger.rules),
            [(ledger.names[player], (player, key) in played) for player in seating],
            " ".join(str(player) for player in seating if (player, key) in played),
            (ledger.next_turn.dealer, key) not in played,
        )
        for key in ledger.rules.contracts
    ]


def _doubles_owed(ledger: Ledger) -> list[tuple[str, list[int | None]]]:
    """For each declarer, the doubles that each seat still owes them."""
    seating = ledger.session.seating if ledger.rules.doubling else []
    return [
        (
            ledger.names[declarer],
            [
                None
                if p == declarer
                else turns.doubles_owed(declarer, p, ledger.rules, ledger.past)
                for p in seating
            ],
        )
        for declarer in seating
    ]
