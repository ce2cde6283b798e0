import os
import shutil
from importlib.util import find_spec
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from tests.hosting import postgres
from tests.hosting.programs import required
from tests.hosting.site import Site


@pytest.fixture(scope="session")
def started_once(tmp_path_factory):
    """A data folder as the first start leaves it, which saves each test that work."""
    site = Site(tmp_path_factory.mktemp("first-start"))
    site.start()
    site.stop()
    return site.data


@pytest.fixture
def new_site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.stop()


@pytest.fixture
def site(new_site, started_once):
    """On SQLite, whichever database the suite runs on."""
    shutil.copytree(started_once, new_site.data)
    return new_site


@pytest.fixture
def cluster(site):
    required(postgres.find_binaries() and find_spec("psycopg"), postgres.ADVICE)
    with postgres.throwaway_cluster() as cluster:
        site.env["DATABASE_URL"] = cluster.url
        yield cluster
        site.stop()


@pytest.fixture
def any_database_site(site):
    """On a new PostgreSQL database under `make test-postgres`, and otherwise on SQLite."""
    url = os.environ.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        yield site
        return
    import psycopg

    name = f"test_site_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        site.env["DATABASE_URL"] = urlsplit(url)._replace(path=name).geturl()
        yield site
        site.stop()
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
