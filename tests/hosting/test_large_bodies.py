"""What only the real server shows of a refused body."""

import json
import socket
from contextlib import closing
from urllib.parse import urlencode, urlsplit
from uuid import uuid4

from games import limits
from tests.hosting.site import GARDE, PATIENCE, rows


def test_a_refused_body_gets_its_reason_however_it_is_sent(site):
    site.start()
    with closing(site.connect()) as announced_only:
        announced_only.request("POST", "/api/v1/settle", headers={"Content-Length": str(10**10)})
        assert announced_only.getresponse().status == 413

    sent_whole = site.request("POST", "/language", b" " * (2 * limits.IMPORT_BYTES))
    assert sent_whole.status == 413

    in_chunks = site.request("POST", "/api/v1/settle", iter([b" " * 2**20] * 20))
    assert (in_chunks.status, in_chunks.json["errors"][0]["code"]) == (411, "length_required")


def send_only(site, url, content_type, arrives, lost):
    """Hangs up part of the way through a body, and waits for the server to hang up too."""
    head = (
        f"POST {urlsplit(url).path} HTTP/1.1\r\nHost: table.test\r\nOrigin: http://table.test\r\n"
        f"Content-Type: {content_type}\r\nContent-Length: {len(arrives + lost)}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as phone:
        phone.sendall((head + arrives).encode())
        # Another request's round trip gives this one time to reach Django.
        site.get("/")
        phone.shutdown(socket.SHUT_WR)
        phone.recv(1)


def test_a_body_cut_in_transit_stores_nothing_and_can_be_sent_again(site):
    site.start()
    session, deal_id = site.new_session(), str(uuid4())
    form = urlencode({"id": deal_id, "dealer": 0, **GARDE, "lineup": range(3)}, doseq=True)
    deal = json.dumps({"id": deal_id, "deal": GARDE})
    scores = "Alice,Bruno,Chloe,David\n" + "30,-10,-10,-10\n" * 40
    form_type = "application/x-www-form-urlencoded"

    send_only(site, f"{session['url']}deals/new", form_type, form, "&lineup=3")
    send_only(site, f"{session['api_url']}/deals", "application/json", deal, "\n")
    send_only(site, "/api/v1/import", "text/csv", scores, "30,-10,-10,-10\n" * 60)

    assert site.save_deal_form(session, deal_id).status == 302
    site.stop()
    assert [rows(site.database, f"games_{table}") for table in ("session", "score")] == [1, 4]
    assert site.log == ""
