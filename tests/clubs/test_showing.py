"""Pages that are shown, printed, framed or pasted never give the group's key away."""

import pytest
from django.test import Client

from games.links.services import links
from games.models import Role
from tests.clubs.club import played
from tests.factories import GroupFactory, run_url, secret_of, view_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]

SHOWN = [
    "standings?season=all",
    "standings/print",
    "standings/recap",
    "records",
    "evening",
    "evening/wall",
    "evening/print",
    "evening/tarot/recap",
]


@pytest.fixture
def group():
    return played(GroupFactory()).group


def test_shown_pages_move_to_the_viewing_link(client, group):
    for page in SHOWN:
        assert client.get(run_url(group, page)).url == view_url(group, page)
        assert secret_of(group, Role.RUN_GROUP) not in client.get(view_url(group, page)).text


def test_only_the_organisers_browser_is_led_back_to_the_running_link(client, group):
    via = client.get(run_url(group, "standings"), follow=True).context["via"]
    back = via + view_url(group, "players/")
    assert client.get(back).url == run_url(group, "players/")
    assert Client().get(back).url == view_url(group, "players/")
    assert Client().get(via + "//example.org/").status_code == 404


def test_only_the_standings_can_be_framed(client, group):
    def is_framed(url):
        headers = client.get(url).headers
        banned = "frame-ancestors" in headers["Content-Security-Policy"]
        return not banned and "X-Frame-Options" not in headers

    assert is_framed(view_url(group, "standings"))
    assert is_framed(view_url(group, "standings?embed=1"))
    assert not any(is_framed(view_url(group, page)) for page in ["", *SHOWN[1:]])
    assert not is_framed(run_url(group, "standings"))


@pytest.mark.parametrize("page", ["standings", "evening"])
def test_results_are_offered_as_text_and_previewed(client, group, page):
    text = client.get(view_url(group, page)).text
    copied = text.partition("<pre>")[2].partition("</pre>")[0].splitlines()
    ranks = ["1. Alice +186", "2. Bruno −62", "2. Chloé −62", "2. David −62"]
    assert [line.partition(" (")[0] for line in copied[2:]] == ranks
    assert "· 1. Alice +186 · 2. Bruno −62" in text.partition("og:description")[2]


def test_the_organiser_is_reminded_of_each_key_until_it_is_kept(client, group):
    assert "/key" in client.get(run_url(group)).text
    assert "/key" not in client.get(view_url(group)).text
    assert run_url(group) in client.get(run_url(group, "key")).text
    assert "/key" not in client.post(run_url(group, "key"), follow=True).text
    secret = links.live_link(group, Role.RUN_GROUP).secret
    client.post(run_url(group, "share/running/replace"), {"link": secret})
    assert "/key" in client.get(run_url(group)).text
