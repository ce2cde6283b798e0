import pytest

from tests.factories import SessionFactory
from tests.queue.phones import Browsers


@pytest.fixture(scope="module")
def node():
    browsers = Browsers()
    yield browsers
    browsers.close()


@pytest.fixture
def browsers(node, db):
    node.reset()
    return node


@pytest.fixture
def session(browsers):
    return SessionFactory()


@pytest.fixture
def phone(browsers, session):
    return browsers.phone(session)
