"""Parses an export, which can be far larger than any other request."""

import json

from games.parsing import shapes
from games.refusals import TooLarge
from games.rules.game import Json
from games.rules.outcome import Problem, Refused

MOST_MEMORY = 250 * 1024 * 1024
# About what Python needs for each: "[]," is three bytes in a file, and far more once parsed.
_BYTES_FOR = {b",": 40, b":": 60, b"[": 130, b"{": 130}
_BYTES_FOR_A_QUOTE = 40
_PIECE_BYTES = 1024 * 1024


def parsed(data: bytes) -> object:
    try:
        return json.loads(data, object_hook=_let_others_run)
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "position": error.colno}
        raise shapes.BadJson(Problem("export_broken", params=where)) from None
    except ValueError:
        raise Refused(Problem("file_damaged")) from None


def _let_others_run(value: Json) -> Json:
    """Python changes thread only in Python code, and the parser is in C."""
    return value


def check_memory(data: bytes) -> None:
    """Counts the commas and brackets, but not those that people typed in notes and names."""
    needed = 0
    in_text, pending = False, b""
    is_utf8 = json.detect_encoding(data).startswith("utf-8")  # otherwise, quotes cannot be trusted
    for start in range(0, len(data), _PIECE_BYTES):
        piece = pending + data[start : start + _PIECE_BYTES]
        needed += _BYTES_FOR_A_QUOTE * piece.count(b'"')
        if is_utf8:
            piece = piece.replace(b"\\\\", b"").replace(b'\\"', b"")
            pending = b"\\" if piece.endswith(b"\\") else b""
            parts = piece.split(b'"')
            piece = b"".join(parts[in_text::2])
            in_text ^= len(parts) % 2 == 0
        needed += sum(size * piece.count(mark) for mark, size in _BYTES_FOR.items())
        if needed > MOST_MEMORY:
            raise TooLarge(Problem("export_too_large"))
