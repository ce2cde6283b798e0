from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.settling import Transfer, balances, transfers


def test_a_tarot_table_pays_its_totals():
    assert balances([186, -62, -62, -62], Fraction(5)) == [930, -310, -310, -310]


def test_barbu_settles_against_the_mean():
    # The mean of −780 is −195.
    assert balances([-150, -195, -205, -230], Fraction(10)) == [450, 0, -100, -350]


def test_the_lowest_total_is_paid_when_it_wins():
    assert balances([10, 30], Fraction(1), lowest_wins=True) == [10, -10]


def test_matching_debts_are_paid_in_one_transfer_each():
    assert transfers([50, 30, 30, -50, -60]) == [
        Transfer(3, 0, 50),
        Transfer(4, 1, 30),
        Transfer(4, 2, 30),
    ]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.integers(-(10**7), 10**7) | st.integers(-9, 9), min_size=2, max_size=24),
    st.fractions(Fraction(1, 1000), 100_000),
    st.booleans(),
)
def test_everyone_ends_square_in_fewer_transfers_than_players(totals, point, lowest_wins):
    cents = balances(totals, point, lowest_wins)
    sign, mean = -1 if lowest_wins else 1, Fraction(sum(totals), len(totals))
    assert sum(cents) == 0
    assert all(abs(c - sign * (t - mean) * point) < 1 for c, t in zip(cents, totals, strict=True))

    made, received = transfers(cents), [0] * len(totals)
    for transfer in made:
        assert cents[transfer.payer] < 0 < transfer.cents <= cents[transfer.payee]
        received[transfer.payer] -= transfer.cents
        received[transfer.payee] += transfer.cents
    assert received == cents
    assert len(made) < len(totals)
