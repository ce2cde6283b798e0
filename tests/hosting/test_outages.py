"""With no room or no database, the answer is a 503 and the same deal can be sent again."""

from urllib.parse import urlsplit
from uuid import uuid4

from tests.hosting.site import wait_until

FRENCH_PAGE = {"Accept": "text/html", "Accept-Language": "fr"}


def test_a_full_disk_refuses_a_deal_whole_and_loses_none(site):
    # No file can grow past 1,000 blocks, and the write-ahead log soon wants to.
    site.start(under=["sh", "-c", 'ulimit -f 1000 && exec "$@"', "sh"])
    session, saved = site.new_session(), []
    while (reply := site.add_deal(session, deal_id := str(uuid4()))).status == 201:
        saved.append(deal_id)

    assert saved
    assert reply.status == 503
    assert site.get("/healthz").status == 503
    assert reply.json["errors"][0]["message"]
    page = site.save_deal_form(session, deal_id, {"Accept-Language": "en"})
    assert (page.status, "disk is full" in page.text) == (503, True)
    # Each new phone is noted for its home page, until even that small write finds no room.
    phones = [{"Cookie": f"device={number:022}"} for number in range(15)]
    assert {site.get(session["url"], phone).status for phone in phones} == {200}
    assert [deal["id"] for deal in site.deals(session)] == saved
    assert "disk" in site.log

    site.stop()
    site.start()
    assert site.add_deal(session, deal_id).status == 201
    assert [deal["id"] for deal in site.deals(session)] == [*saved, deal_id]


def test_the_site_says_that_postgresql_is_away_and_returns_with_it(site, cluster):
    site.start()
    session, deal_id = site.new_session(), str(uuid4())
    cluster.stop()

    page = site.get(session["url"], FRENCH_PAGE)
    assert page.status == 503
    assert '<html lang="fr"' in page.text
    assert site.add_deal(session, deal_id).status == 503

    cluster.start()
    wait_until(lambda: site.get("/healthz").status == 200, "the pool did not reconnect")
    assert site.add_deal(session, deal_id).status == 201

    assert "ERROR" in site.log
    assert urlsplit(session["url"]).path.split("/")[2] not in site.log
    assert urlsplit(cluster.url).password not in site.log


def test_a_start_on_an_unusable_postgresql_names_the_cause(site, cluster):
    import psycopg

    with psycopg.connect(cluster.url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE ascii ENCODING SQL_ASCII TEMPLATE template0")
        admin.execute("CREATE DATABASE frozen")
        admin.execute("ALTER DATABASE frozen SET default_transaction_read_only = on")
    for name, cause in (("ascii", "encoding is SQL_ASCII"), ("frozen", "read-only")):
        site.env["DATABASE_URL"] = urlsplit(cluster.url)._replace(path=name).geturl()
        assert cause in site.refusal(*site.on_loopback)

    password = urlsplit(cluster.url).password
    site.env["DATABASE_URL"] = cluster.url.replace(password, "wrong")
    assert "password authentication failed" in site.refusal(*site.on_loopback)

    cluster.stop()
    assert "that PostgreSQL is running" in site.refusal(*site.on_loopback)
    assert "pg_dump" in site.refusal("backup", "copy.sqlite3")
