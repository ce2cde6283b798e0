"""How the table stood at each deal, before people arrived, left or changed seats.

A session records each earlier table as {"until": its last deal's pk, "seating": …, "playing": …}.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

from games.ledger.deals import StoredDeal
from games.rules.game import Json
from games.rules.table import Table

Tables = Mapping[int, Table]  # by a deal's pk


def written(table: Table) -> Json:
    return {"seating": list(table.seating), "playing": table.playing}


def read(state: Json) -> Table:
    return Table(tuple(state["seating"]), state["playing"])


def by_deal(deals: Sequence[StoredDeal], current: Table, record: list[Json] | None) -> Tables:
    """Without a record, as in an imported session, the deals' own lineups have to tell."""
    ends = {earlier["until"]: read(earlier) for earlier in record or ()}
    tables, table = {}, current
    for stored in reversed(deals):
        if record is None and not (stored.is_free or stored.removed):
            fitting = (known for known in (current, table) if _fits(known, stored))
            table = next(fitting, None) or _guessed(stored, table)
        tables[stored.pk] = table = ends.get(stored.pk, table)
    return tables


def runs(deals: Sequence[StoredDeal], tables: Tables) -> list[tuple[StoredDeal, Table]]:
    """Each table in turn, with the last deal played at it."""
    grouped = groupby(deals, lambda stored: tables[stored.pk])
    return [(list(played)[-1], table) for table, played in grouped]


def record(deals: Sequence[StoredDeal], tables: Tables) -> list[Json]:
    return [{"until": last.pk} | written(table) for last, table in runs(deals, tables)]


def _fits(table: Table, stored: StoredDeal) -> bool:
    return stored.dealer in table.seating and list(table.lineup(stored.dealer)) == stored.lineup


def _guessed(stored: StoredDeal, later: Table) -> Table:
    """A dealer who sat out goes just before the player who follows them at the later table."""
    seating, dealer = list(stored.lineup), stored.dealer
    if dealer not in seating:
        order = later.seating if dealer in later.seating else sorted([*seating, dealer])
        following = [player for player in order[order.index(dealer) :] if player in seating]
        seating.insert(seating.index(following[0]) if following else len(seating), dealer)
    return Table(tuple(seating), len(stored.lineup))
