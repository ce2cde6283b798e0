"""Taps from the sheet to the saved deal, digits included, at 390 × 664 with no scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import stored
from tests.factories import SessionFactory


def tarot_at_four(scorer):
    scorer.open(0)
    scorer.choose(contract="garde", bouts=2)
    scorer.type(4, 7)


def tarot_at_five(scorer):
    scorer.open(1)
    scorer.choose(partner=3, contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.choose(**{"petit_au_bout": "attack", "poignees.0": "simple"})


def tricks(scorer):
    scorer.open("no_tricks")
    scorer.type(5, 4, 3)


def king(scorer):
    scorer.open("barbu")
    scorer.choose(king_of_hearts=2)


def domino(scorer):
    scorer.open("domino")
    for player in (2, 0, 3):
        scorer.tap(scorer.field(f"order_{player}"))


def salade(scorer):
    scorer.open("salade")
    scorer.type(5, 4, 3, 6, 3, 2, 1, 1, 1)
    scorer.choose(ace_of_hearts=0, king_of_hearts=1, second_last_trick=2, last_trick=3)


def grids(scorer):
    scorer.open()
    for card in ("10", "24"):
        scorer.choose(hidden_0=card)
    scorer.save()
    for card in ("07", "17", "27"):
        scorer.choose(hidden_1=card)


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
@pytest.mark.parametrize(
    ("game", "players", "enter", "most_taps", "scores"),
    [
        ("tarot", 4, tarot_at_four, 6, [186, -62, -62, -62]),
        # (25 + 6) × 2 + 10 × 2 + 20 = 102
        ("tarot", 5, tarot_at_five, 9, [-102, 204, -102, 102, -102]),
        ("barbu", 4, tricks, 5, [-10, -8, -6, -2]),
        ("barbu", 4, king, 3, [0, 0, -20, 0]),
        ("barbu", 4, domino, 5, [20, -5, 45, 5]),
        # tricks + hearts + queens + king or last tricks
        ("barbu", 4, salade, 15, [-10 - 16 - 6, -8 - 6 - 6 - 20, -6 - 4 - 6 - 10, -2 - 4 - 6 - 20]),
        # 6 carrés, 2 brelans, 2 rangées, a quinte; then 7 carrés, a rangée, 3 quintes
        ("poker_joker", 2, grids, 5 + 3, [24 + 6 + 20 + 5, 28 + 10 + 15]),
    ],
)
def test_a_deal_takes_few_taps(new_scorer, game, players, enter, most_taps, scores, locale):
    session = SessionFactory(game=game, players=players)
    scorer = new_scorer(session, within_reach=True, locale=locale)
    enter(scorer)
    scorer.save()

    expect(scorer.page.locator("#rows li")).to_have_count(1)
    expect(scorer.page.locator("#rows .waiting")).to_have_count(0)
    assert [entry.scores for entry in stored(session)] == [scores]
    assert scorer.taps <= most_taps
