"""Files of the wrong kind, and past the limits."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import limits
from games.rules.outcome import Refused
from games.web.problems import sentence
from tests.exchange.files import DEALS, NAMES, NUMBERED, csv, read, refusal_of, xlsx, zipped

FILES = {
    "empty": (b"", "file_empty"),
    "blank": (b"\xef\xbb\xbf\r\n \r\n", "file_empty"),
    "cut xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "file_damaged"),
    "pdf": (b"%PDF-1.7", "file_picture"),
    "png": (b"\x89PNG\r\n", "file_picture"),
    "jpeg": (b"\xff\xd8\xff\xe0", "file_picture"),
    "heic": (b"\x00\x00\x00\x18ftypheic", "file_picture"),
    "backup": (b"SQLite format 3\x00", "file_backup"),
    "hollow ods": (zipped({"mimetype": "spreadsheet"}), "file_damaged"),
    "numbers": (zipped({"Index/Document.iwa": ""}), "file_other_spreadsheet"),
    "docx": (zipped({"word/document.xml": ""}), "file_unknown"),
    "binary": (bytes(range(1, 256)) + b"\x00\x00", "file_unknown"),
    "cut xlsx": (xlsx(NUMBERED)[:-100], "file_damaged"),
    "hollow xlsx": (zipped({"xl/workbook.xml": "<"}), "file_damaged"),
    "wide": (csv([NAMES, [*DEALS[0], *[None] * 600, 1]]), "grid_too_large"),
    "one endless row": (b";" * 200_000, "grid_too_large"),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_file_that_cannot_be_read_is_named_for_what_it_is(kind):
    data, code = FILES[kind]
    assert refusal_of(data)[0] == code


def test_a_workbook_is_measured_unpacked():
    data = zipped({"xl/workbook.xml": b" " * (limits.IMPORT_BYTES + 1)})
    assert refusal_of(data)[0] == "file_too_large"


def test_a_session_holds_2000_deals():
    full = [NAMES, *DEALS * 500]
    assert read(csv(full)).deal_count == 2000
    assert refusal_of(csv([*full, DEALS[0]]))[0] == "too_many_deals"


def test_a_far_longer_grid_is_refused_before_its_end_is_read():
    assert refusal_of(csv([NAMES, *DEALS * 16_000, ['"']]))[0] == "grid_too_large"


def test_more_names_than_a_session_holds():
    names = [f"Nom {first}{second}" for first in "abcde" for second in "abcde"]
    assert refusal_of(csv([names, [7] * 25]), lines="deals")[0] == "grid_too_many_players"


CELLS = st.sampled_from(
    [
        *NAMES,
        "",
        "",
        "1",
        "2",
        "-3",
        "0",
        "30",
        "Total",
        "Date",
        "Note",
        "Donne",
        "-",
        "=A1",
        "1,5",
        "01/02/24",
        "²",
    ]
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.lists(CELLS | st.text(max_size=3), max_size=6), max_size=6), st.booleans())
def test_any_grid_is_read_or_refused_in_words(rows, split):
    data = csv([["Donne", "Alice", "Bruno"], [1, 5, 7], *rows])
    try:
        said = read(data, game="poker_joker", split="date" if split else None).remarks
    except Refused as refusal:
        said = refusal.problems
    assert bool(sentence(said)) == bool(said)


def test_the_server_s_own_process_never_loads_calamine():
    code = "import sys, django; django.setup(); import games.urls"
    code += "; print('python_calamine' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
