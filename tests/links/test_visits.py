"""What a browser has opened is kept for its home page, once it has shown that it keeps cookies."""

import pytest
from django.test import Client

from games.models import Role, Visit
from tests.factories import SessionFactory, run_url, sheet_url

pytestmark = pytest.mark.django_db


def test_a_page_view_with_no_cookie_adds_no_row(session, group):
    for url in (sheet_url(session), sheet_url(session, Role.VIEW) + "share", run_url(group)):
        assert Client().get(url).status_code == 200
    assert not Visit.objects.exists()


def test_the_home_page_lists_the_first_table_that_a_browser_opened(client, session):
    client.get(sheet_url(session))
    assert sheet_url(session) in client.get("/").text
    assert client.cookies["first_link"].value == ""


def test_the_first_table_is_not_forgotten_for_the_second(client, session):
    urls = [sheet_url(session), sheet_url(SessionFactory())]
    for url in urls:
        client.get(url)
    home = client.get("/").text
    assert all(url in home for url in urls)


@pytest.mark.parametrize("value", ["x" * 22, "1", "é"])
def test_a_made_up_first_link_opens_nothing(client, session, value):
    client.cookies.load({"device": "d" * 22, "first_link": value})
    assert client.get("/").status_code == 200
    assert not Visit.objects.exists()
