from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from scorekeeper import environment


@pytest.fixture(autouse=True)
def english_terminal(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("", ""),
        (" HTTPS://Scores.Test/ ", "https://scores.test"),
        ("https://scores.test:443", "https://scores.test"),
        ("https://scores.test:8443/", "https://scores.test:8443"),
        ("https://café.test", "https://xn--caf-dma.test"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_public_url_is_spelt_as_browsers_send_it(typed, origin):
    assert environment.public_origin(typed) == origin


@pytest.mark.parametrize(
    "typed",
    ["scores.test", "ftp://scores.test", "https://", "https://a.test/tarot", "https://a.test:port"],
)
def test_an_unusable_public_url_is_refused_with_an_example(typed):
    with pytest.raises(ImproperlyConfigured, match=r"SCOREKEEPER_PUBLIC_URL.*such as https://"):
        environment.public_origin(typed)


def test_the_rate_forgives_case_and_spaces_only():
    assert environment.rate(" 30 / M") == "30/m"
    for typed in ("120", "many/h", "-1/h", "5/week"):
        with pytest.raises(ImproperlyConfigured, match="SCOREKEEPER_CREATE_RATE"):
            environment.rate(typed)


@pytest.mark.parametrize("typed", ["Paris", "Europe", "../etc"])
def test_an_unknown_time_zone_is_refused(typed):
    with pytest.raises(ImproperlyConfigured, match="SCOREKEEPER_TIME_ZONE"):
        environment.time_zone(typed)


@pytest.mark.parametrize(
    "url",
    [
        "mysql://club:hunter2@db.test/scores",
        "postgres://club:hunter2@db.test",
        "postgres://club:hunter2@db.test:port/scores",
        "sqlite://:memory:",
        "hunter2",
    ],
)
def test_an_unusable_database_url_is_refused_without_its_password(url):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as refusal:
        environment.database(url, Path("data"))
    assert "hunter2" not in str(refusal.value)


def test_postgresql_keeps_the_options_of_its_url_beside_the_pool():
    pytest.importorskip("psycopg_pool")
    config = environment.database("postgres://club:p%40ss@db.test/scores?sslmode=require", Path())

    assert (config["PASSWORD"], config["OPTIONS"]["sslmode"]) == ("p@ss", "require")
    assert (config["CONN_MAX_AGE"], config["OPTIONS"]["pool"]["max_size"]) == (0, 10)


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="about SQLite")
def test_sqlite_writes_a_deal_to_the_disk_before_answering():
    # Killing the process cannot show this: only a power cut loses the system's cache.
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_djangos_deployment_check_is_clean_with_a_public_url(new_site):
    new_site.env["SCOREKEEPER_PUBLIC_URL"] = "https://scores.test"

    result = new_site.manage("check", "--deploy", "--fail-level", "WARNING")

    assert result.stdout.strip() == "System check identified no issues (0 silenced).", result.stderr
