"""One journey through every library that the site depends on.

`make test-lowest` runs it on the oldest versions that pyproject.toml allows, by naming their
`scorekeeper` command in INSTALLED_COMMAND.
"""

import html
import io
import os
import re
from urllib.parse import urljoin, urlsplit
from uuid import uuid4

import openpyxl
import pytest

from tests.hosting.site import GARDE_SCORES, NAMES

ADDRESS = re.compile(r"""\b(?:href|src|hx-get)="([^"#]+)""")
IDENTIFIER = re.compile(r"(?<=/)([\w-]{22}|[0-9a-f-]{36}|\d+)(?=/|$)")


@pytest.fixture
def installed_site(any_database_site):
    site = any_database_site
    if command := os.environ.get("INSTALLED_COMMAND"):
        site.program = [command]
        del site.env["PYTHONPATH"]
    site.start()
    return site


def visit_each_kind_of_page(site, *first):
    """Follows links, to one address of each shape. Returns the status of each shape."""
    statuses, waiting = {}, list(first)
    while waiting:
        url = waiting.pop(0)
        shape = IDENTIFIER.sub("ID", urlsplit(url).path)
        if shape in statuses or urlsplit(url).port != site.port:
            continue
        reply = site.get(url)
        statuses[shape] = reply.status
        if reply.headers.get_content_type() == "text/html":
            waiting += [urljoin(url, html.unescape(to)) for to in ADDRESS.findall(reply.text)]
    return statuses


def score_files():
    yield f"{';'.join(NAMES)}\r\n30;-10;-10;-10\r\n".encode("cp1252")
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (NAMES, [30, -10, -10, -10]):
        workbook.active.append(row)
    workbook.save(saved)
    yield saved.getvalue()


def test_a_host_scores_imports_and_browses_the_demo(installed_site):
    site = installed_site
    session = site.new_session()
    assert site.save_deal_form(session, uuid4()).status == 302
    assert [deal["scores"] for deal in site.deals(session)] == [GARDE_SCORES]

    for file in score_files():
        imported = site.request("POST", "/api/v1/import?game=tarot&date=2024-03-14", file)
        assert imported.status == 201, imported.text

    printed = site.run("demo", "--port", site.port, "--evenings", 2).stdout
    (club,) = re.findall(rf"http://localhost:{site.port}/g/\S+", printed)
    statuses = visit_each_kind_of_page(site, club, session["url"], f"{session['url']}recap.png")

    # A page for a browser that holds a link answers 404 to this client, which keeps no cookie.
    failed = {shape: status for shape, status in statuses.items() if status >= 400}
    assert {shape for shape in failed if failed[shape] != 404 or "/static/" in shape} == set()
    for shape in ("/g/ID/", "/g/ID/standings", "/s/ID/", "/s/ID/share", "/s/ID/recap.png"):
        assert statuses[shape] == 200
    assert any("htmx" in shape for shape in statuses)
    assert "with wrong scores: 0" in site.run("recompute").stdout
    assert site.log == ""
