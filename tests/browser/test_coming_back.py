"""The home page of someone who has played before."""

import pytest
from playwright.sync_api import expect

from games.ledger import Ledger
from games.models import Session
from tests.clubs.club import played
from tests.factories import sheet_url

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize("joins", [True, False])
def test_recent_names_are_tapped_and_the_series_is_offered(new_phone, joins):
    before = played()
    page = new_phone(sheet_url(before))
    page.goto("/")
    offer = page.get_by_label("Add up with the earlier sessions")
    for name in ("Chloé", "David", "David", "Alice"):
        page.locator(".recent").get_by_label(name).tap()
    expect(offer).to_be_hidden()
    page.locator(".recent").get_by_label("Bruno").tap()
    page.get_by_label("Player 4").fill("Zoé")
    offer.set_checked(joins)
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url("**/s/**")
    session = Session.objects.exclude(pk=before.pk).get()
    assert Ledger(session).names == ["Chloé", "Alice", "Bruno", "Zoé"]
    assert (session.group == before.group) == joins
