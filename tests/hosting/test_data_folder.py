"""What a host finds in the data folder after a stop, a damaged disk or an interrupted restore."""

import os
import shutil
import signal
import sys

import pytest

from tests.hosting.site import rows, sql

# Root may write to any file, unless it gives that right up.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
# Runs the command, and dies just before its Nth change to a file's name.
KILLED_RESTORE = """
import os, sys
from scorekeeper.command import main

steps = int(sys.argv.pop(1))

def count(event, arguments):
    global steps
    if event in ("os.rename", "os.remove") and any(".sqlite3" in str(a) for a in arguments):
        steps -= 1
        if steps < 0:
            os._exit(9)

sys.addaudithook(count)
main()
"""


def play(site, deals):
    site.start()
    session = site.new_session()
    for _ in range(deals):
        site.add_deal(session)
    return session


def zero_the_deals_page(file):
    [(page,)] = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'games_deal'")
    [(size,)] = sql(file, "PRAGMA page_size")
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * size)
        damaged.write(bytes(size))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_after_a_clean_stop_the_one_file_is_complete(site, stop):
    if stop == signal.SIGHUP and signal.getsignal(stop) == signal.SIG_IGN:
        pytest.skip("under nohup, the server rightly ignores a hang-up too")
    play(site, 3)

    os.killpg(site.process.pid, stop)

    assert site.wait_for_exit() == 0
    assert rows(shutil.copy(site.database, site.folder), "games_deal") == 3
    (daily,) = site.data.glob("daily-copies/*-at-stop.sqlite3")
    assert rows(daily, "games_deal") == 3


def test_restoring_a_copy_made_without_its_log_says_what_is_missing(site):
    play(site, 2)
    os.killpg(site.process.pid, signal.SIGKILL)
    site.wait_for_exit()
    shutil.copy(site.database, site.folder / "copy")
    shutil.copy(f"{site.database}-wal", site.folder / "log")

    without = site.run("restore", "copy").stdout
    (site.folder / "log").rename(site.folder / "copy-wal")
    whole = site.run("restore", "copy").stdout

    assert ("Deals: 0." in without, "put that beside it as copy-wal" in without) == (True, True)
    assert ("Deals: 2." in whole, "-wal" in whole) == (True, False)


def test_a_damaged_page_stops_the_start_and_names_the_copy_to_restore(site):
    session = play(site, 2)
    site.stop()
    zero_the_deals_page(site.database)

    advice = site.refusal(*site.on_loopback)

    assert "is damaged" in advice
    assert "is damaged" in site.refusal("backup", "copy.sqlite3")
    assert not list(site.folder.glob("*.partial"))
    assert site.run(*advice.partition("run: scorekeeper ")[2].split()).returncode == 0
    site.start()
    assert len(site.deals(session)) == 2


def test_damage_while_serving_is_named_and_fails_the_health_check(site):
    session = play(site, 1)
    site.stop()
    site.start()
    zero_the_deals_page(site.database)

    page = site.get(session["url"], {"Accept-Language": "en"})

    assert (page.status, "database is damaged" in page.text) == (503, True)
    assert site.get("/healthz").status == 503
    site.stop()
    assert {rows(copy, "games_deal") for copy in site.data.glob("daily-copies/*")} == {1}


def test_a_read_only_database_stops_the_start(site):
    site.database.chmod(0o400)
    site.program = [*AS_A_USER, *site.program]

    assert f"{site.database} is read-only" in site.refusal(*site.on_loopback)


def test_a_lost_database_is_not_replaced_by_an_empty_one(site):
    play(site, 1)
    site.stop()
    site.database.unlink()

    advice = site.refusal(*site.on_loopback)

    assert "missing or empty" in advice
    assert f"scorekeeper restore {site.data / 'daily-copies'}" in advice
    assert not site.database.exists()


def test_a_restore_killed_at_any_step_leaves_a_whole_database(site):
    backup = shutil.copy(site.database, site.folder / "copy.sqlite3")
    play(site, 2)
    os.killpg(site.process.pid, signal.SIGKILL)
    site.wait_for_exit()

    program, steps = [sys.executable, "-c", KILLED_RESTORE], 0
    while site.run(steps, "restore", backup, program=program).returncode == 9:
        assert rows(site.database, "games_deal") == 2
        steps += 1

    assert steps >= 2
    assert rows(site.database, "games_deal") == 0
