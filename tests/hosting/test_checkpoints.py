"""No checkpoint of SQLite's log can run beside a write."""

import sqlite3
from contextlib import closing

import pytest

from scorekeeper import checkpoints, environment
from tests.hosting.site import wait_until


@pytest.fixture
def file(tmp_path):
    return tmp_path / "scorekeeper.sqlite3"


@pytest.fixture
def writer(file):
    """Connected as the site is, with twice as much in its log as SQLite would let stand."""
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.executescript(environment.database("", file.parent)["OPTIONS"]["init_command"])
        db.execute("CREATE TABLE notes (text)")
        db.execute("INSERT INTO notes VALUES (zeroblob(?))", [2 * environment.LOG_BYTES])
        yield db


def test_no_commit_makes_a_checkpoint_of_its_own(file, writer):
    assert file.stat().st_size < 100_000


def test_the_log_is_folded_only_while_nobody_writes(file, writer):
    writer.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        checkpoints.fold_log(file, timeout=0)
    assert file.stat().st_size < 100_000

    writer.execute("COMMIT")
    assert checkpoints.fold_log(file)
    assert file.stat().st_size > 2 * environment.LOG_BYTES


def test_the_server_keeps_its_log_short(site):
    site.start()
    session, log = site.new_session(), site.data / "scorekeeper.sqlite3-wal"
    while log.stat().st_size <= environment.LOG_BYTES:
        assert site.add_deal(session).status == 201

    def has_shrunk():
        assert site.add_deal(session).status == 201
        return log.stat().st_size <= environment.LOG_BYTES

    wait_until(has_shrunk, "the log only grows")
