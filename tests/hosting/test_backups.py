import os
import shutil
import signal
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.hosting.site import ROOT, rows, sql

LATER_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("games", "{latest}")]
    operations = [migrations.RunSQL("{sql}")]
"""


def install_later_release(site, statement):
    release = site.folder / "release"
    for part in ("scorekeeper", "games", "templates", "static"):
        shutil.copytree(ROOT / part, release / part)
    migrations = release / "games" / "migrations"
    latest = max(migrations.glob("0*.py")).stem
    (migrations / "9999_later.py").write_text(LATER_MIGRATION.format(latest=latest, sql=statement))
    site.env["PYTHONPATH"] = str(release)


def test_a_backup_made_while_deals_are_saved_is_whole(site):
    site.start()
    session, done, backup = site.new_session(), threading.Event(), site.folder / "copy.sqlite3"
    site.add_deal(session)

    def keep_scoring():
        while not done.wait(0.01):
            assert site.add_deal(session).status == 201

    with ThreadPoolExecutor(2) as pool:
        phones = [pool.submit(keep_scoring) for _ in range(2)]
        result = site.run("backup", backup)
        done.set()
    for phone in phones:
        phone.result()

    assert result.returncode == 0, result.stderr
    assert sql(backup, "PRAGMA integrity_check") == [("ok",)]
    deals = rows(backup, "games_deal")
    assert deals >= 1
    assert rows(backup, "games_score") == 4 * deals
    assert sql(backup, "SELECT revision FROM games_session") == [(deals,)]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600  # it holds every secret link


def test_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(site):
    site.start()
    session = site.new_session()
    first = site.add_deal(session).json["id"]
    site.run("backup", "copy.sqlite3")
    site.add_deal(session)

    assert "Stop it first" in site.refusal("restore", "copy.sqlite3")
    assert len(site.deals(session)) == 2

    # Killed, the server leaves the second deal in the write-ahead log only.
    os.killpg(site.process.pid, signal.SIGKILL)
    site.wait_for_exit()
    result = site.run("restore", "copy.sqlite3")

    (kept,) = (site.data / "backups").iterdir()
    assert str(kept) in result.stdout
    assert rows(kept, "games_deal") == 2
    site.start()
    assert [deal["id"] for deal in site.deals(session)] == [first]


def test_restore_refuses_while_another_program_has_the_database_open(site):
    site.run("backup", "copy.sqlite3")
    with closing(sqlite3.connect(site.database)) as other:
        other.execute("SELECT * FROM games_deal").fetchall()

        assert "Another program" in site.refusal("restore", "copy.sqlite3")


def test_a_damaged_or_missing_database_can_be_restored(site):
    site.run("backup", "copy.sqlite3")
    site.database.write_bytes(b"ruined" * 1000)

    assert site.run("restore", "copy.sqlite3").returncode == 0
    (kept,) = (site.data / "backups").iterdir()
    assert kept.read_bytes() == b"ruined" * 1000

    shutil.rmtree(site.data)
    assert "no database" in site.refusal("backup", "nothing.sqlite3")
    assert site.run("restore", "copy.sqlite3").returncode == 0
    assert rows(site.database, "django_migrations") >= 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no file"),
        (lambda file: file.write_text('{"format": 1}'), "not a Scorekeeper backup"),
        (lambda file: file.write_text(""), "not a Scorekeeper backup"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "damaged"),
        (lambda file: sql(file, "UPDATE django_migrations SET name = '9999'"), "later release"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(site, spoil, cause):
    before, backup = site.database.read_bytes(), site.folder / "copy.sqlite3"
    backup.write_bytes(before)
    spoil(backup)

    assert cause in site.refusal("restore", backup)
    assert site.database.read_bytes() == before


def test_backup_overwrites_nothing_and_dates_a_copy_made_into_a_folder(site):
    (nightly := site.folder / "nightly").mkdir()

    assert site.run("backup", nightly).returncode == 0

    (copy,) = nightly.iterdir()
    assert copy.match("scorekeeper-2*.sqlite3")
    assert "already exists" in site.refusal("backup", copy)
    assert "no folder" in site.refusal("backup", "unplugged/copy.sqlite3")


def test_an_upgrade_backs_up_before_it_migrates_and_can_be_undone(site):
    site.start()
    session = site.new_session()
    site.add_deal(session)
    site.stop()
    install_later_release(site, "UPDATE games_deal SET note = 'migrated'")

    site.start()

    (copy,) = (site.data / "backups").iterdir()
    assert str(copy) in site.output
    assert site.deals(session)[0]["note"] == "migrated"

    site.stop()
    site.env["PYTHONPATH"] = str(ROOT)
    assert "later release" in site.refusal(*site.on_loopback)
    site.run("restore", copy)
    site.start()
    assert site.deals(session)[0]["note"] == ""
