"""Whatever the signal does, each hand arrives once, for the people who played it.

EVENINGS=1000:1500 plays those seeds instead.
"""

import os
from collections import Counter

import pytest
from django.db import transaction

from tests.queue.evening import Evening, empty_tables

SEEDS = range(*map(int, os.environ.get("EVENINGS", "0:300").split(":")))
MISHAPS = {"restore", "bring_back", "rename", "arrive", "swap", "close"}
ACCIDENTS = {"lost reply", "reload while sending", "rematch", "correction"}
QUESTIONS = {"merge", "sameHands", "lost", "people", "kept", "finished"}


def play(browsers, seeds):
    tables, happened, failures = empty_tables(), Counter(), []
    for seed in seeds:
        with transaction.atomic():
            evening = Evening(browsers, tables, seed)
            try:
                evening.play()
                evening.player.check(list(evening.stored()))
            except AssertionError as error:
                failures.append(f"Evening {seed}: {error}")
            happened += evening.happened
            transaction.set_rollback(True)
    assert not failures, "\n".join(failures)
    print(dict(happened))
    return happened


def test_a_few_evenings(browsers):
    play(browsers, range(-12, 0))


@pytest.mark.slow
def test_many_evenings(browsers):
    assert play(browsers, SEEDS).keys() >= MISHAPS | ACCIDENTS | QUESTIONS
