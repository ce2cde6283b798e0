from datetime import timedelta

import pytest
from django.utils import timezone

from games.links.visitor import address_of
from games.models import Creation
from games.web.services.rate import counted_creation
from tests.factories import SessionFactory
from tests.refusals import refused

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def two_an_hour(settings):
    settings.CREATE_RATE = "2/h"


def create(address="192.0.2.1", **options):
    with counted_creation(address):
        return SessionFactory(**options)


def made_minutes_ago(*minutes):
    for age in minutes:
        Creation.objects.create(
            address="192.0.2.1", made_at=timezone.now() - timedelta(minutes=age)
        )


def test_an_address_waits_until_its_oldest_creation_is_an_hour_old():
    made_minutes_ago(50, 10)
    with refused("too_fast") as refusal:
        create()
    assert refusal.value.problems[0].params == {"minutes": 10}
    assert create("192.0.2.2")


def test_the_wait_is_right_after_the_rate_was_lowered():
    made_minutes_ago(50, 40, 10)
    with refused("too_fast") as refusal:
        create()
    assert refusal.value.problems[0].params == {"minutes": 20}


def test_old_creations_are_forgotten_with_their_address():
    made_minutes_ago(61, 70)
    create("192.0.2.2")
    assert [creation.address for creation in Creation.objects.all()] == ["192.0.2.2"]


def test_what_is_refused_does_not_count():
    with refused("player_count"):
        create(players=2)
    assert not Creation.objects.exists()


def test_a_rate_of_zero_lets_nobody_create(settings):
    settings.CREATE_RATE = "0/h"
    with refused("too_fast"):
        create()


@pytest.mark.parametrize(
    ("public_url", "address"), [("", "127.0.0.1"), ("https://scores.example", "192.0.2.2")]
)
def test_only_the_proxy_is_believed_about_the_address(rf, settings, public_url, address):
    settings.PUBLIC_URL = public_url
    assert address_of(rf.get("/", headers={"x-forwarded-for": "192.0.2.1, 192.0.2.2"})) == address
