from datetime import date

import pytest

from games.parsing.dates import read_date
from games.rules.outcome import Refused


@pytest.mark.parametrize(
    "typed",
    [
        "01/08/2025",
        "1/8/25",
        " 1.8.2025 ",
        "1-8-2025",
        "1 8 2025",
        "2025-08-01",
        "2025/8/1",
        "1er août 2025",
        "1 aou\u0302t 2025",
        "1 AOUT 2025",
        "vendredi 1er août 2025",
        "1-Aug-25",
        "1st August 2025",
        "Aug. 1, 2025",
        "Friday, August 1st, 2025",
    ],
)
def test_spellings_of_one_date(typed):
    assert read_date(typed, "date") == date(2025, 8, 1)


@pytest.mark.parametrize("typed", ["March 4, 99", "mardi 4 mars 1999", "mar. 4/3/99"])
def test_march_is_not_mardi(typed):
    assert read_date(typed, "date") == date(1999, 3, 4)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("12/25/2025", "no_such_date"),
        ("29/02/2025", "no_such_date"),
        ("1/1/0000", "no_such_date"),
        ("25/12", "unreadable_date"),
        ("1 jui 2025", "unreadable_date"),
        ("1/1/20255", "unreadable_date"),
        ("1/1/2025" + " " * 40 + "x", "unreadable_date"),
        ("\x00", "unreadable_date"),
    ],
)
def test_refusals(typed, code):
    with pytest.raises(Refused) as refusal:
        read_date(typed, "date")
    assert [problem.code for problem in refusal.value.problems] == [code]
