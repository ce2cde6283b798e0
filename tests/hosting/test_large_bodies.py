"""What only the real server shows of a refused body."""

from contextlib import closing

from games import limits


def test_a_refused_body_gets_its_reason_however_it_is_sent(site):
    site.start()
    with closing(site.connect()) as announced_only:
        announced_only.request("POST", "/api/v1/settle", headers={"Content-Length": str(10**10)})
        assert announced_only.getresponse().status == 413

    sent_whole = site.request("POST", "/import", b" " * (2 * limits.IMPORT_BYTES))
    assert sent_whole.status == 413

    in_chunks = site.request("POST", "/api/v1/settle", iter([b" " * 2**20] * 20))
    assert (in_chunks.status, in_chunks.json["errors"][0]["code"]) == (411, "length_required")
