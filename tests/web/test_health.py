import shutil
from types import SimpleNamespace

import pytest
from django.db import connection

from games.models import Creation
from games.web.services import health

pytestmark = pytest.mark.django_db


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's disk is out of sight")
def test_a_full_disk_is_reported_before_any_save_has_failed(client, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
    assert client.get("/healthz").status_code == 503


def test_after_a_failure_it_is_healthy_once_a_write_succeeds(client, django_assert_num_queries):
    health.storage_failed.set()
    assert client.get("/healthz").status_code == 200
    assert not Creation.objects.exists()
    with django_assert_num_queries(1):
        assert client.get("/healthz").status_code == 200
