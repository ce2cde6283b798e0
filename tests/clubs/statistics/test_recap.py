from io import BytesIO

import pytest
from django.utils import translation
from PIL import Image

from games.ledger import Ledger
from games.models import Role
from games.table.reads.recap import recap_of
from games.web.pictures.canvas import Canvas, drawable, drawable_names
from games.web.pictures.podium import WIDTH, Step, draw_podium, on_podium
from tests.clubs.statistics.club import FALLEN, play
from tests.factories import GARDE, sheet_url
from tests.reading import words_of

pytestmark = pytest.mark.django_db

NO_DOMINO = {"rules": {"contracts": ["barbu"]}}


def fetch(client, session, name="recap.png", language="en"):
    return client.get(sheet_url(session, Role.VIEW) + name, headers={"Accept-Language": language})


def test_a_viewing_link_gets_a_picture_in_the_readers_language(client, written):
    response = fetch(client, play(None, GARDE, {**FALLEN, "taker": 2}), language="fr")
    assert response["Content-Type"] == "image/png"
    assert response["Content-Disposition"] == 'inline; filename="tarot-2024-10-03.png"'
    assert Image.open(BytesIO(response.content)).width == 1080
    assert {
        "Tarot à 4",
        "3 octobre 2024 · 2 donnes",
        "+244",
        "−236",
        "Chloé",
        "Donne 2 · Garde · chutée de 4",
    } <= {text for text, _ in written}


@pytest.mark.parametrize("scores", [[9, 8, 7, 6, 5, 4, 3], [1_000_000, *[-1_000_000] * 4], [0] * 7])
def test_long_and_odd_names_fit_and_never_overlap(client, written, scores):
    names = [
        "W" * 30,
        "Marie-Charlotte de La Rochefou",
        "<b>%(x)s {0}",
        "王小明",
        "M" * 30,
        "Ø",
        "i",
    ]
    session = play(
        None, scores, game="barbu", names=names[: len(scores)], title="W" * 80, **NO_DOMINO
    )
    assert fetch(client, session).status_code == 200
    assert "Player 4" in {text for text, _ in written}
    for position, (text, (left, top, right, bottom)) in enumerate(written):
        assert 0 < left < right < WIDTH, text
        for other, box in written[:position]:
            apart = right <= box[0] or box[2] <= left or bottom <= box[1] or box[3] <= top
            assert apart, (text, other)


def test_the_font_has_french_and_leaves_out_what_it_lacks():
    assert drawable("Éloïse au cœur ’−· Дмитрий") == "Éloïse au cœur ’−· Дмитрий"
    assert drawable("Mamie 🎉 Zoé") == "Mamie Zoé"


@pytest.mark.parametrize(
    ("names", "drawn"),
    [
        (["Anne", "👨\u200d👩\u200d👧", "❤\ufe0f\u200d🔥"], ["Anne", "Player 2", "Player 3"]),
        (["Zo\u200dé", "Le\u0301a", "Bob 🎉"], ["Zoé", "Léa", "Bob"]),
        (["Marie 🌸", "Marie 🎉", "Marie"], ["Marie (2)", "Marie (3)", "Marie"]),
        (["Player 2", "🎉"], ["Player 2", "Player 3"]),
    ],
)
def test_no_name_is_drawn_blank_or_like_another(names, drawn):
    with translation.override("en"):
        assert list(drawable_names(names).values()) == drawn


def test_names_that_differ_by_an_emoji_are_told_apart_in_the_ranking_and_the_chart(client, written):
    fetch(client, play(None, GARDE, names=["Marie 🌸", "Marie 🎉", "Anne", "Bob"]))
    texts = [text for text, _ in written]
    assert "Marie" not in texts
    assert texts.count("Marie (2)") == 2


@pytest.mark.parametrize(
    ("ranks", "steps"),
    [
        ([1, 2, 3, 4], [2, 1, 3]),
        ([1, 1, 3, 4], [1, 1, 3]),
        ([1, 2, 2, 2, 2], [2, 2, 1, 2, 2]),
        ([1, 2, 3, 3, 3, 3], [2, 1]),
        ([1] * 6, []),
    ],
)
def test_ties_share_the_podium(written, ranks, steps):
    ranking = [Step(rank, "Anne", str(rank)) for rank in ranks]
    draw_podium(Canvas(WIDTH, 700, "white"), "Title", "Date", on_podium(ranking))
    left_to_right = sorted(written, key=lambda drawn: drawn[1])
    assert [int(text) for text, _ in left_to_right if text.isdigit()] == steps


def test_best_moments():
    # Alice is at −174 against +58, then wins 3 × (25 + 6) × 4.
    session = play(None, FALLEN, {**GARDE, "contract": "garde_sans"})
    moments = recap_of(Ledger(session)).moments
    assert [(moment.names, moment.value, moment.tone) for moment in moments] == [
        (["Alice"], "+372", "gain"),
        (["Alice"], "−174", "loss"),
        (["Alice"], "232", "gain"),
    ]


def test_the_page_offers_the_picture_and_says_what_it_shows(client):
    html = fetch(client, play(None, GARDE), "recap").text
    assert 'download="tarot-2024-10-03.png"' in html
    assert "1st Alice +186. 2nd Bruno −62." in html


def test_before_the_first_deal(client, written):
    session = play(None, finished=False)
    assert "once a deal has been played" in words_of(fetch(client, session, "recap"))
    assert fetch(client, session).status_code == 200
    assert "3 October 2024 · 0 deals · in progress" in {text for text, _ in written}
