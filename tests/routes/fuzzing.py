"""Sends spoilt copies of the requests that worked."""

import os
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from math import ceil
from random import Random
from unittest.mock import patch

from django.http import QueryDict

from tests.routes.exploring import SESSION_SCOPES, TOURNAMENT_SCOPES
from tests.routes.spoiling import spoil

SEED = os.environ.get("FUZZ_SEED", "0")
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "20"))  # for each route and method that reads a field


@contextmanager
def fields_asked_for():
    """Finds the fields that a view reads and no page sends."""
    asked = set()

    def spy(method):
        return lambda self, name, *rest: (asked.add(name), method(self, name, *rest))[1]

    with ExitStack() as spies:
        for name in ("__getitem__", "__contains__", "getlist"):
            spies.enter_context(patch.object(QueryDict, name, spy(getattr(QueryDict, name))))
        yield asked


def send_bad_input(exploration, scope):
    random = Random(SEED + scope)
    browser, working = exploration.browser, defaultdict(list)
    for outcome in exploration.outcomes:
        if outcome.status < 400:
            # A request that writes goes deepest, so it is drawn more often.
            key = outcome.request.route, outcome.request.method
            working[key] += [outcome.request] * (5 if outcome.changed else 1)
    pages = [requests[0] for (_, method), requests in working.items() if method == "GET"]

    outcomes = []
    # Scopes that share their routes share the rounds.
    alike = next((kind for kind in (SESSION_SCOPES, TOURNAMENT_SCOPES) if scope in kind), [scope])
    rounds = ceil(ROUNDS / len(alike))
    for requests in working.values():
        with fields_asked_for() as asked:
            browser.send(requests[-1])
        for _ in range(rounds if asked or requests[-1].body else rounds // 10 + 1):
            request = spoil(random.choice(requests), asked, random)
            # What was let in must not break the pages that show it.
            outcomes.append(browser.send(request, then=random.sample(pages, 1)))
    return outcomes
