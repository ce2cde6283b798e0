"""An acknowledged deal survives `kill -9` in the middle of other writes."""

import os
import random
import signal
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from uuid import uuid4

from tests.hosting.site import GARDE_SCORES, wait_until

KILLS = int(os.environ.get("KILLS", "4"))
PHONES_AT_A_TABLE = 3


def keep_scoring(site, session, acknowledged):
    """Saves deals until the server goes, and returns the one left without an answer."""
    while True:
        deal_id = str(uuid4())
        try:
            reply = site.add_deal(session, deal_id)
        except (OSError, HTTPException):
            return session, deal_id
        assert reply.status == 201, reply.text
        acknowledged.append(deal_id)


def kill_while_scoring(site, sessions, after):
    acknowledged = []
    with ThreadPoolExecutor(len(sessions) * PHONES_AT_A_TABLE) as pool:
        phones = [
            pool.submit(keep_scoring, site, session, acknowledged)
            for session in sessions * PHONES_AT_A_TABLE
        ]
        try:
            wait_until(lambda: len(acknowledged) >= after, "no deal is being saved")
        finally:
            os.killpg(site.process.pid, signal.SIGKILL)
    site.wait_for_exit()
    return set(acknowledged), [phone.result() for phone in phones]


def stored_ids(site, sessions):
    ids = []
    for session in sessions:
        state = site.get(session["api_url"]).json
        # Nothing is half written: each deal has its scores, and made one revision.
        assert [deal["scores"] for deal in state["deals"]] == [GARDE_SCORES] * state["revision"]
        ids += [deal["id"] for deal in state["deals"]]
    assert len(set(ids)) == len(ids)
    return set(ids)


def test_no_acknowledged_deal_is_lost_or_doubled(any_database_site):
    site, moments, expected = any_database_site, random.Random(78), set()
    site.start("--workers", "2")
    sessions = [site.new_session(), site.new_session()]

    for _ in range(KILLS):
        acknowledged, unanswered = kill_while_scoring(site, sessions, moments.randint(3, 15))
        site.start("--workers", "2")
        expected |= acknowledged
        assert stored_ids(site, sessions) >= expected

        # As the outbox does, not knowing whether the deal or only its reply was lost.
        for session, deal_id in unanswered:
            assert site.add_deal(session, deal_id).status in (200, 201)
            expected.add(deal_id)
        assert stored_ids(site, sessions) == expected

    assert site.run("recompute").returncode == 0
    assert site.log == ""
