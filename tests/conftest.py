import pytest

from tests.factories import GroupFactory, SessionFactory

DATABASE_FIXTURES = {"db", "transactional_db", "live_server", "any_database_site"}
# These need programs besides Python, or take minutes.
SLOW_FOLDERS = {"browser", "hosting", "routes", "webkit"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make test` leaves out slow tests, and `make test-postgres` those with no database."""
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS and not item.get_closest_marker("journey"):
            item.add_marker("slow")
        if item.get_closest_marker("django_db") or DATABASE_FIXTURES & {*item.fixturenames}:
            item.add_marker("database")


@pytest.fixture
def session():
    return SessionFactory()


@pytest.fixture
def group():
    return GroupFactory()


@pytest.fixture
def in_english(client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
