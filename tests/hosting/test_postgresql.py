"""The recipes of docs/hosts/postgresql.md, run as they are written."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from uuid import uuid4

from tests.hosting import postgres
from tests.hosting.proxy import caddy_before, documented
from tests.hosting.site import BROWSER, NAMES, ROOT, Site
from tests.hosting.test_backups import install_later_release


def test_going_back_to_a_backup_after_an_upgrade(site, cluster):
    address = urlsplit(cluster.url)
    site.env |= {
        "RESTORED_URL": address._replace(path="restored").geturl(),
        "PATH": f"{postgres.find_binaries()}{os.pathsep}{os.environ['PATH']}",
        # In place of the postgres user's own connection.
        **{"PGHOST": address.hostname, "PGPORT": str(address.port)},
        **{"PGUSER": address.username, "PGPASSWORD": address.password},
    }

    def follow(recipe):
        result = site.run("-ec", recipe.replace("runuser -u postgres -- ", ""), program=["sh"])
        assert (result.returncode, result.stderr) == (0, "")

    _, backing_up, going_back = documented("postgresql.md", "sh")
    site.start()
    kept, leaked = site.new_session(), site.new_session()
    first = site.add_deal(kept).json["id"]
    follow(backing_up)
    site.add_deal(kept)
    site.post_form(f"{leaked['url']}share/scoring/replace", {}, BROWSER)
    site.stop()
    # A table that the backup knows nothing of, and that depends on one that it holds.
    install_later_release(site, "CREATE TABLE later (deal bigint REFERENCES games_deal)")
    assert site.run("links").returncode == 0

    follow(going_back)

    site.env |= {"PYTHONPATH": str(ROOT), "DATABASE_URL": site.env["RESTORED_URL"]}
    site.start()
    assert [deal["id"] for deal in site.deals(kept)] == [first]
    assert site.add_deal(kept).status == 201
    assert site.get(leaked["url"]).status == 404


def test_two_servers_behind_one_proxy_act_as_one(site, cluster):
    (site.folder / "second").mkdir()
    second = Site(site.folder / "second")
    shutil.copytree(site.data, second.data)
    with caddy_before(site, second) as proxy:
        settings = {"SCOREKEEPER_PUBLIC_URL": proxy.url, "SCOREKEEPER_CREATE_RATE": "2/h"}
        try:
            for server in (site, second):
                server.env |= settings | {"DATABASE_URL": cluster.url}
                server.start()
            session, ids = proxy.new_session(), [str(uuid4()) for _ in range(8)]

            with ThreadPoolExecutor(4) as pool:  # each deal is sent twice, so to both servers
                replies = pool.map(lambda one: proxy.add_deal(session, one), sorted(ids * 2))
                assert sorted(reply.status for reply in replies) == [200] * 8 + [201] * 8
            new = {"game": "tarot", "players": NAMES}
            assert [proxy.post_json("/api/v1/sessions", new).status for _ in "ab"] == [201, 429]
            # One server draws the form, and the other takes it.
            assert proxy.save_deal_form(session, uuid4(), {"Origin": proxy.url}).status == 302

            site.stop()
            assert [len(proxy.deals(session)) for _ in "ab"] == [9, 9]
        finally:
            second.stop()
    assert site.log + second.log == ""
