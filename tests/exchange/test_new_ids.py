"""A system call for each deal of a large file would keep other tables from saving."""

import json
import os

import pytest

from games.exchange.choices import Choices
from games.exchange.upload import Upload

NAMES = ["Anne", "Bruno", "Chloé"]
DEAL = {"dealer": 0, "lineup": [0, 1, 2], "deal": {"manual": [20, -10, -10]}}
SESSION = {"game": "tarot", "players": [{"name": name} for name in NAMES], "deals": [DEAL] * 2}
EXPORT = json.dumps({"format": 2, "name": "Le club", "sessions": [SESSION] * 2})
GRID = "Anne;Bruno;Chloé\n20;-10;-10\n-31;62;-31\n-7;-7;14\n90;-45;-45"


@pytest.mark.parametrize("file", [EXPORT, GRID], ids=["export", "grid"])
def test_deals_get_ids_of_their_own_without_a_system_call(file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(os, "urandom")
        incoming = Upload(file.encode()).read(Choices(game="tarot"))
    assert len({deal.id for session in incoming.sessions for deal in session.deals}) == 4
