import base64
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.logs import without_secrets
from tests.hosting.site import sql

PLACES = [
    "Not Found: /s/{}/deals",
    "/g/{}",
    "/api/v1/sessions/{}/export.json",
    "GET /language?next=%2Fs%2F{}%2F HTTP/1.1",
    "Referer checking failed - http://table.test//S/{}. does not match",
    "DETAIL:  Key (secret)=({}) already exists.",
    "KeyError: 'link_{}'",
]


@settings(derandomize=True)
@given(st.randoms(use_true_random=True), st.sampled_from(PLACES))
def test_a_secret_is_hidden_wherever_it_stands(random, place):
    secret = base64.urlsafe_b64encode(random.randbytes(16)).decode().rstrip("=")

    assert without_secrets(place.format(secret)).count("[secret]") == 1
    assert secret[:11] not in without_secrets(place.format(secret))


def test_a_link_cut_short_is_hidden_too():
    assert without_secrets("Not Found: /s/Zk3_9aQ-x7LmN0pRt") == "Not Found: /s/[secret]"


@pytest.mark.parametrize(
    "line",
    [
        'File "django/core/handlers/base.py", line 197, in process_exception_by_middleware',
        "django.utils.datastructures.MultiValueDictKeyError: 'taker'",
        "Request body exceeded settings.DATA_UPLOAD_MAX_MEMORY_SIZE.",
    ],
)
def test_a_traceback_stays_readable(line):
    assert without_secrets(line) == line


def test_the_server_logs_its_errors_and_no_secret(site):
    site.start()
    session = site.new_session()
    secret = session["api_url"].rpartition("/")[2]
    referer = {"Referer": session["url"]}

    assert site.get(f"/s/{secret}/nowhere?from={quote(session['url'])}", referer).status == 404
    assert site.post_form(f"{session['url']}finish", {}, referer).status == 403
    sql(site.database, f"UPDATE games_session SET game = '{secret}'")  # the exception quotes it
    assert site.get(session["url"], referer).status == 500
    assert site.get(session["api_url"]).status == 500
    site.stop()

    assert secret not in site.log + site.output
    assert "Forbidden (CSRF cookie not set.): /s/[secret]/" in site.log
    assert "ERROR Internal Server Error: /api/v1/sessions/[secret]" in site.log
    assert "KeyError: '[secret]'" in site.log
