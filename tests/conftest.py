import pytest

from tests.factories import GroupFactory, SessionFactory

DATABASE_FIXTURES = {"db", "transactional_db", "live_server", "any_database_site"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make test-postgres` runs only the tests that PostgreSQL could change."""
    for item in items:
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
