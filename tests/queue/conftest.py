import pytest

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
