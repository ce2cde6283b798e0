import os
import shutil
import stat
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from scorekeeper import daily_copies, sqlite_files
from tests.hosting.site import rows, sql, wait_until


class Folder:
    """A data folder whose database gains a group at each `play`, and whose days pass on demand."""

    def __init__(self, path):
        self.live, self.today = path / "live.sqlite3", date(2025, 3, 1)
        self.copies = path / "daily-copies"
        sql(self.live, "CREATE TABLE games_group (name)")

    def play(self):
        before = self.live.stat().st_mtime_ns
        sql(self.live, "INSERT INTO games_group VALUES ('club')")
        os.utime(self.live, ns=(before + 10**9,) * 2)  # however coarse the system's clock

    def next_day(self):
        self.today += timedelta(days=1)
        daily_copies.make()

    @property
    def held(self):
        return {file.stem: rows(file, "games_group") for file in self.copies.glob("*")}


@pytest.fixture
def folder(tmp_path, settings, monkeypatch):
    settings.DATA_DIR, folder = tmp_path, Folder(tmp_path)
    monkeypatch.setattr(sqlite_files, "live_file", lambda: folder.live)
    monkeypatch.setattr(daily_copies.timezone, "localdate", lambda: folder.today)
    return folder


def test_only_the_newest_copies_are_kept(folder):
    for _ in range(16):
        folder.play()
        folder.next_day()
    assert folder.held == {f"2025-03-{day:02}": day - 1 for day in range(4, 18)}
    assert {stat.S_IMODE(file.stat().st_mode) for file in folder.copies.iterdir()} == {0o600}


def test_days_without_play_make_no_copy(folder):
    folder.next_day()
    folder.play()
    for _ in range(3):
        folder.next_day()
    daily_copies.make(stopping=True)
    assert folder.held == {"2025-03-03": 1}


def test_a_stop_leaves_the_days_first_copy_alone(folder):
    for stopping in (False, False, True, True):
        folder.play()
        daily_copies.make(stopping=stopping)
    assert folder.held == {"2025-03-01": 1, "2025-03-01-at-stop": 4}


def test_a_clock_set_back_does_not_cost_the_new_copy(folder, monkeypatch):
    monkeypatch.setattr(daily_copies, "KEPT", 2)
    for today in (date(2025, 3, 1), date(2025, 3, 2), date(1970, 1, 1)):
        folder.play()
        folder.today = today
        daily_copies.make()
    assert folder.held == {"2025-03-02": 2, "1970-01-01": 3}


@pytest.mark.parametrize("failure", [sqlite_files.Damaged, OSError])
def test_no_copy_goes_until_a_sound_one_has_been_made(folder, monkeypatch, failure):
    monkeypatch.setattr(daily_copies, "KEPT", 2)
    for _ in range(2):
        folder.play()
        folder.next_day()
    folder.play()
    if failure is OSError:
        monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    else:
        # It can still be read and copied: only a check of the copy finds the broken constraint.
        sql(folder.live, "INSERT INTO games_group VALUES (NULL)")
        with sqlite_files.opened(folder.live) as db, db:
            db.execute("PRAGMA writable_schema=ON")
            db.execute("UPDATE sqlite_master SET sql = 'CREATE TABLE games_group (name NOT NULL)'")

    with pytest.raises(failure):
        folder.next_day()

    assert folder.held == {"2025-03-02": 1, "2025-03-03": 2}


def test_a_server_that_never_stops_cleanly_still_makes_its_copy(site):
    site.start()
    site.add_deal(site.new_session())
    site.process.kill()
    site.wait_for_exit()

    site.start("--workers", "2")

    wait_until(lambda: list(site.data.glob("daily-copies/*.sqlite3")), "no daily copy")
    (copy,) = site.data.glob("daily-copies/*.sqlite3")
    assert rows(copy, "games_deal") == 1
    assert site.log == ""
