import re
import sys
from http.cookies import SimpleCookie
from uuid import uuid4

import pytest

from games import limits
from tests.hosting.proxy import HOST, caddy_before, documented, nginx_before
from tests.hosting.site import GARDE_SCORES, NAMES, ROOT


@pytest.fixture
def proxy(any_database_site):
    site = any_database_site
    with nginx_before(site) as proxy:
        site.env |= {"SCOREKEEPER_PUBLIC_URL": proxy.url, "SCOREKEEPER_CREATE_RATE": "3/h"}
        site.start("--workers", "2")
        yield proxy


def test_the_api_saves_a_deal_and_gives_public_links(proxy):
    session = proxy.new_session()

    reply = proxy.add_deal(session)

    assert (reply.status, reply.json["scores"]) == (201, GARDE_SCORES)
    assert all(url.startswith(f"{proxy.url}/") for url in session.values())
    assert "max-age=" in reply.headers["Strict-Transport-Security"]


def test_a_browser_saves_a_deal_and_passes_the_csrf_check(proxy):
    session, origin = proxy.new_session(), {"Origin": proxy.url}
    assert proxy.save_deal_form(session, uuid4(), origin).status == 302
    sheet = proxy.get(session["url"])
    cookies = SimpleCookie("; ".join(sheet.headers.get_all("Set-Cookie")))
    token = dict(re.findall(r'name="(csrfmiddlewaretoken)" value="(\w+)"', sheet.text))
    browser = origin | {"Cookie": f"csrftoken={cookies['csrftoken'].value}"}
    finish = f"{session['url']}finish"

    assert proxy.post_form(finish, {}, browser).status == 403
    assert proxy.post_form(finish, token, browser | {"Origin": "https://other.test"}).status == 403
    assert proxy.post_form(finish, token, browser).status == 302

    state = proxy.get(session["api_url"]).json
    assert (state["finished"], state["deals"][0]["scores"]) == (True, GARDE_SCORES)
    secure = {name for name, cookie in cookies.items() if cookie["secure"]}
    assert secure == {"csrftoken", "device", "first_link"}


def test_plain_http_is_redirected_and_other_hosts_are_refused(proxy, site):
    assert proxy.plain.get("/healthz").headers["Location"] == f"https://{HOST}/healthz"
    assert site.get("/healthz").headers["Location"] == f"{proxy.url}/healthz"
    assert proxy.get("/", {"Host": "other.test"}).status == 400


def test_workers_share_one_creation_limit_for_each_real_address(proxy):
    def create(claimed):
        new = {"game": "tarot", "players": NAMES}
        return proxy.post_json("/api/v1/sessions", new, {"X-Forwarded-For": claimed}).status

    assert [create(f"192.0.2.{n}") for n in range(4)] == [201, 201, 201, 429]


def test_nginx_logs_no_link_even_when_the_site_is_down(proxy, site):
    session = proxy.new_session()
    secret = session["api_url"].rpartition("/")[2]
    referer = {"Referer": session["url"]}

    assert proxy.get(session["url"], referer).status == 200
    assert proxy.plain.get(session["url"], referer).status == 301
    site.stop()
    assert proxy.get(session["url"], referer).status == 502

    assert secret not in proxy.log + site.log


def test_nginx_lets_the_largest_import_through():
    (megabytes,) = re.findall(r"client_max_body_size (\d+)m", *documented("public.md", "nginx"))

    assert int(megabytes) * 2**20 >= limits.EXPORT_BYTES + limits.BODY_BYTES


def test_caddy_serves_https_believes_no_client_and_logs_no_link(site):
    with caddy_before(site) as caddy:
        site.env |= {"SCOREKEEPER_PUBLIC_URL": caddy.url, "SCOREKEEPER_CREATE_RATE": "1/h"}
        site.env["PORT"] = str(site.port)
        site.start()
        session, new = caddy.new_session(), {"game": "tarot", "players": NAMES}
        health_check = {"program": [sys.executable, ROOT / "deploy/healthcheck.py"]}

        assert caddy.save_deal_form(session, uuid4(), {"Origin": caddy.url}).status == 302
        assert caddy.deals(session)[0]["scores"] == GARDE_SCORES
        assert caddy.plain.get("/", {"Host": HOST}).headers["Location"].startswith("https://")
        claimed = {"X-Forwarded-For": "192.0.2.1"}
        assert caddy.post_json("/api/v1/sessions", new, claimed).status == 429
        assert site.run(**health_check).returncode == 0

        site.stop()
        assert site.run(**health_check).returncode == 1
        assert caddy.get(session["url"], {"Referer": session["url"]}).status == 502
    assert "502" in caddy.log
    assert session["api_url"].rpartition("/")[2] not in caddy.log
