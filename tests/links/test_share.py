import re

import pytest
import segno

from games.links.services import links
from games.models import Role, Visit
from games.table.services import sessions
from games.web import network
from tests.factories import secret_of, sheet_url

pytestmark = pytest.mark.django_db


def address_on(reply):
    return re.search(r'class="address"[^>]*>(.*?)<', reply.text)[1]


@pytest.mark.parametrize(("page", "role"), [("share", Role.VIEW), ("share/scoring", Role.SCORE)])
def test_each_page_shows_one_link_and_its_code(client, session, page, role):
    reply = client.get(sheet_url(session) + page)
    url = f"http://testserver{sheet_url(session, role)}"
    assert address_on(reply) == url
    drawing = re.search(r' d="(.*?)"', segno.make_qr(url, error="m").svg_inline())[1]
    assert drawing in reply.text
    assert reply.text.count('class="qr-code"') == 1


def test_a_viewer_passes_on_the_viewing_link_only(client, session):
    url = sheet_url(session, Role.VIEW)
    reply = client.get(url + "share")
    assert address_on(reply).endswith(url)
    assert secret_of(session) not in reply.text
    assert "replace" not in reply.text
    assert client.get(url + "share/scoring").status_code == 403
    assert client.post(url + "share/replace").status_code == 403
    assert client.post(url + "share/scoring/replace").status_code == 403


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("localhost:8000", "http://192.168.1.20:8000"),
        ("localhost", "http://192.168.1.20"),
        ("cards.localhost:81", "http://192.168.1.20:81"),
        ("127.0.0.1:8000", "http://192.168.1.20:8000"),
        ("[::1]:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0:8000", "http://192.168.1.20:8000"),
        ("10.0.0.7:8000", "http://10.0.0.7:8000"),
        ("laptop.local:8000", "http://laptop.local:8000"),
    ],
)
def test_the_link_carries_an_address_that_phones_reach(client, session, monkeypatch, host, origin):
    monkeypatch.setattr(network, "home_address", lambda: "192.168.1.20")
    reply = client.get(sheet_url(session) + "share", headers={"host": host})
    assert address_on(reply) == origin + sheet_url(session, Role.VIEW)


def test_the_public_address_wins(client, session, settings):
    settings.PUBLIC_URL = "https://scores.example.org"
    reply = client.get(sheet_url(session) + "share", headers={"host": "localhost"})
    assert address_on(reply) == "https://scores.example.org" + sheet_url(session, Role.VIEW)


@pytest.mark.parametrize(
    ("listening", "origin", "is_warned"),
    [
        ("127.0.0.1", "http://localhost:8000", True),
        ("::1", "http://localhost:8000", True),
        ("10.0.0.7", "http://10.0.0.7:8000", False),
        ("fd00::7", "http://[fd00::7]:8000", False),
        ("0.0.0.0", "http://192.168.1.20:8000", False),
    ],
)
def test_the_link_carries_a_served_address(
    client, session, monkeypatch, listening, origin, is_warned
):
    monkeypatch.setattr(network, "home_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setenv(network.LISTENING_ON, listening)
    headers = {"host": "localhost:8000", "accept-language": "en"}
    reply = client.get(sheet_url(session) + "share", headers=headers)
    assert address_on(reply) == origin + sheet_url(session, Role.VIEW)
    assert ("only listens to this machine" in reply.text) is is_warned


def test_a_machine_on_no_network_says_so(client, session, monkeypatch):
    monkeypatch.setattr(network, "home_address", lambda: None)
    headers = {"host": "localhost", "accept-language": "en"}
    assert "on no network" in client.get(sheet_url(session) + "share", headers=headers).text


def test_replacing_the_scoring_link_leads_to_the_new_one_and_remembers_it(client, session):
    old, viewing = sheet_url(session), sheet_url(session, Role.VIEW)
    reply = client.post(old + "share/scoring/replace")
    assert reply.url == sheet_url(session) + "share/scoring"
    assert client.get(old + "share").status_code == 404
    assert client.get(viewing + "share").status_code == 404
    visit = Visit.objects.get(device=client.cookies["device"].value)
    assert visit.link.secret == secret_of(session)


def test_replacing_the_viewing_link_twice_replaces_it_once(client, session):
    old = secret_of(session, Role.VIEW)
    client.post(sheet_url(session) + "share/replace", {"link": old})
    new = secret_of(session, Role.VIEW)
    client.post(sheet_url(session) + "share/replace", {"link": old})
    assert old != new == secret_of(session, Role.VIEW)
    assert session.changes.get().after == {"role": "view"}


def test_replacing_a_link_ends_it_in_the_rematch_too(client, session):
    rematch = sessions.start_rematch(session)
    old = sheet_url(rematch)
    client.post(sheet_url(session) + "share/scoring/replace")
    assert client.get(old + "share").status_code == 404
    assert links.rematch_offered(links.live_link(session, Role.SCORE)).session == rematch


def test_opening_the_address_replaces_nothing(client, session):
    assert client.get(sheet_url(session) + "share/scoring/replace").status_code == 405


def test_the_first_sheet_starts_no_second_rematch_once_its_link_is_replaced(client, session):
    rematch = sessions.start_rematch(session)
    client.post(sheet_url(rematch) + "share/scoring/replace", {"keep": "view"})
    reply = client.post(sheet_url(session) + "rematch", headers={"accept-language": "en"})
    assert "its link was replaced" in reply.text
    assert secret_of(rematch) not in reply.text
    assert session.group.sessions.count() == 2
    assert links.rematch_offered(links.live_link(session, Role.VIEW)).session == rematch
