import pytest

from tests.factories import GroupFactory, SessionFactory


@pytest.fixture
def session():
    return SessionFactory()


@pytest.fixture
def group():
    return GroupFactory()


@pytest.fixture
def in_english(client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
