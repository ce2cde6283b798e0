"""`links`, `import`, and what `restore` does about replaced links."""

from urllib.parse import urlsplit

from tests.hosting.site import BROWSER, ROOT, is_listening, wait_until

CLUB = ROOT / "tests/releases/1.1.0/club.json"


def test_an_imported_club_is_listed_with_its_running_link(site):
    site.env["PORT"] = str(site.port)
    site.launch(*site.program, "--host", "127.0.0.1")
    wait_until(lambda: is_listening(site.port), "PORT was not honoured")

    assert "Nothing was imported" in site.refusal("import", __file__)
    assert "no file" in site.refusal("import", "missing.json")
    imported = site.run("import", CLUB, "--host", "127.0.0.1")
    (line,) = site.run("links", "--host", "127.0.0.1").stdout.splitlines()

    name, url = line.split("\t")
    assert imported.stdout == f"Imported. Open {url}\n"
    assert urlsplit(url).port == site.port
    assert name in site.get(f"{url}share/running").text


def test_a_port_that_is_no_number_gets_one_line(site):
    site.env["PORT"] = "eighty"
    assert site.refusal().startswith("PORT")


def test_a_replaced_link_stays_replaced_after_a_restore(site):
    site.start()
    old = site.new_session()
    old_rematch = site.request("POST", f"{old['api_url']}/rematch").json
    site.run("backup", "copy.sqlite3")
    new = site.post_form(f"{old['url']}share/scoring/replace", {}, BROWSER).headers["Location"]
    new = new.removesuffix("share/scoring")
    new_api = f"/api/v1/sessions/{new.split('/')[2]}"
    new_rematch = site.request("POST", f"{new_api}/rematch").json
    site.stop()

    assert "stay replaced: 4" in site.run("restore", "copy.sqlite3").stdout

    site.start()
    ended = [session[link] for session in (old, old_rematch) for link in ("url", "view_url")]
    assert [site.get(url).status for url in ended] == [404] * 4
    assert site.request("POST", f"{new_api}/rematch").json == new_rematch
    assert new in site.get("/", BROWSER).text
