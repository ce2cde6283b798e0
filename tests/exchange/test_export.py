import json
from datetime import date

import pytest
from django.utils import timezone

from games.models import Link, Role
from games.web.spreadsheet_text import protected, unprotected
from tests.factories import (
    GARDE,
    GroupFactory,
    SessionFactory,
    add_deal,
    secret_of,
    sheet_url,
    view_url,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def session():
    names = ["Alice", "=1+1", "Chloé", "007"]
    session = SessionFactory(names=names, playing=3, played_on=date(2024, 3, 14))
    # At three, 47.5 for 41 is made by 7: (25 + 7) × 2 = 64 a share. Alice deals and sits out.
    add_deal(session, {**GARDE, "taker": 1, "points": 47.5}, note='-x; "ouf"')
    return session


def lines(response):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return response.content.decode("utf-8-sig").split("\r\n")


def test_csv_for_a_french_spreadsheet(client, session):
    assert lines(client.get(f"{sheet_url(session, Role.VIEW)}export.csv?language=fr")) == [
        "Donne;Date;Donneur;Contrat;Preneur;Appelé;Bouts;Points;Écart;Poignées;Petit au bout;"
        "Chelem annoncé;Chelem réalisé par;Misères;Note;Alice;'=1+1;Chloé;'007",
        '1;2024-03-14;Alice;Garde;Chloé;;2;"47,5";7;;;;;;"\'-x; ""ouf""";;-64;128;-64',
        "",
    ]


def test_csv_follows_the_reader_s_language(client, session):
    url = f"/api/v1/sessions/{secret_of(session, Role.VIEW)}/export.csv"
    header, row, _ = lines(client.get(url, headers={"Accept-Language": "en"}))
    assert header.startswith("Deal,Date,Dealer,Contract,Taker,")
    assert row == '1,2024-03-14,Alice,Garde,Chloé,,2,47.5,7,,,,,,"\'-x; ""ouf""",,-64,128,-64'
    assert client.get(f"{url}?language=de").status_code == 422


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+33", "@x", "-x", "007", "1/2", "3 mars", "May 5", "1e5", "12:30", "VRAI", "'a"],
)
def test_what_a_spreadsheet_would_convert_gets_an_apostrophe(text):
    assert protected(text) == f"'{text}"
    assert unprotected(protected(text)) == text


@pytest.mark.parametrize("text", ["Alice", "Jean-Paul", "Avril", "3 bouts", "d'Artagnan"])
def test_ordinary_text_is_left_alone(text):
    assert protected(text) == text


def test_no_formula_appears_if_a_cell_is_cut_at_the_other_separator():
    assert protected("a,=1+1,b") == "a,'=1+1,b"


def test_json_is_the_api_s_reply_and_a_format(client, session):
    url = f"/api/v1/sessions/{secret_of(session)}"
    assert client.get(f"{url}/export.json").json() == {"format": 3, **client.get(url).json()}


def test_any_title_makes_a_safe_file_name(client):
    session = SessionFactory(title='Noël "1"; ../€', played_on=date(2024, 12, 25))
    response = client.get(f"{sheet_url(session)}export.json")
    assert response["Content-Disposition"] == 'attachment; filename="tarot-noel-1-2024-12-25.json"'


def test_a_group_s_files_hold_no_secret_and_no_deleted_session(client):
    group = GroupFactory()
    kept, deleted = (SessionFactory(group=group, title=title) for title in ("Gardée", "Effacée"))
    add_deal(kept)
    add_deal(deleted)
    deleted.deleted_at = timezone.now()
    deleted.save()
    base = view_url(group, "export")
    assert f"{base}/tarot.csv" in client.get(base).text
    files = [client.get(f"{base}.json").text, client.get(f"{base}/tarot.csv").text]
    assert len(json.loads(files[0])["sessions"]) == 1
    for content in files:
        assert "Gardée" in content
        assert "Effacée" not in content
        assert not any(link.secret in content for link in Link.objects.all())
