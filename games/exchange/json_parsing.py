"""Parses an export, which can be far larger than any other request."""

import json

from games import limits
from games.parsing import shapes
from games.rules.game import Json
from games.rules.outcome import Problem, Refused

# Bounds the memory that parsing takes: "[]," is three bytes in a file and sixty in Python.
MOST_VALUES = 200 * limits.DEALS_IN_GROUP
MOST_CONTAINERS = 80 * limits.DEALS_IN_GROUP
_PIECE_BYTES = 1024 * 1024


def parsed(data: bytes) -> object:
    _check_size(data)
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


def _check_size(data: bytes) -> None:
    """Counts the commas and brackets, but not those that people typed in notes and names."""
    values = containers = 0
    in_text, pending = False, b""
    is_utf8 = json.detect_encoding(data).startswith("utf-8")  # otherwise, quotes cannot be trusted
    for start in range(0, len(data), _PIECE_BYTES):
        piece = pending + data[start : start + _PIECE_BYTES]
        if is_utf8:
            piece = piece.replace(b"\\\\", b"").replace(b'\\"', b"")
            pending = b"\\" if piece.endswith(b"\\") else b""
            parts = piece.split(b'"')
            piece = b"".join(parts[in_text::2])
            in_text ^= len(parts) % 2 == 0
        values += piece.count(b",")
        containers += piece.count(b"[") + piece.count(b"{")
        if values > MOST_VALUES or containers > MOST_CONTAINERS:
            raise limits.group_full()
