from html.parser import HTMLParser

import pytest

from games.ledger import Ledger
from games.models import Role
from games.parsing import shapes
from games.rules import GAMES
from games.table.services import deals, house_rules, seats
from games.table.services.recompute import recompute
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db

KING = {"contract": "barbu", "king_of_hearts": 0}
TRICKS = {"contract": "no_tricks", "tricks": [5, 4, 3, 1]}
GARDE_TRIPLED = {"contracts.garde.multiplier": "3"}


class Inputs(HTMLParser):
    """What a browser would send from a page's form."""

    def __init__(self, page):
        super().__init__()
        self.sent = {}
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "input" and (
            found.get("type") not in ("checkbox", "radio") or "checked" in found
        ):
            self.sent.setdefault(found["name"], []).append(found.get("value", "on"))


def settings(session, role=Role.SCORE, **query):
    return english_client().get(sheet_url(session, role) + "house-rules", query)


def send(page, typed=(), **more):
    """An empty list unticks a box."""
    return english_client().post(page.request["PATH_INFO"], Inputs(page).sent | dict(typed) | more)


def fresh(session):
    session.refresh_from_db()
    return Ledger(session)


def undo(session, revision):
    url = f"{sheet_url(session)}history/{revision}/restore"
    return english_client().post(url, {"seen": fresh(session).session.revision})


@pytest.fixture
def session():
    session = SessionFactory()
    add_deal(session)
    return session


@pytest.mark.parametrize("game", GAMES)
def test_an_untouched_form_changes_nothing(game):
    session = SessionFactory(game=game)
    assert send(settings(session)).url == sheet_url(session)
    assert fresh(session).session.revision == 0


@pytest.mark.parametrize(
    ("game", "players", "preset"),
    [
        ("tarot", 4, "fft_misere_pousse"),
        ("barbu", 4, "club"),
        ("barbu", 4, "32_cards"),
        ("barbu", 6, "32_cards"),
        ("poker_joker", 2, "adjacent"),
    ],
)
def test_a_preset_fills_the_form_and_is_saved_at_once_on_an_empty_sheet(game, players, preset):
    usual, *_ = (presets := GAMES[game].presets(players)).values()
    session = SessionFactory(game=game, players=players, rules=usual)
    page = settings(session, preset=preset)
    assert f'href="?preset={preset}" aria-current' in page.text
    assert fresh(session).session.revision == 0

    assert send(page).url == sheet_url(session) + "?undo=1"
    assert fresh(session).rules == shapes.read_rules(GAMES[game], presets[preset])


def paths(value, path=""):
    if isinstance(value, dict) or (isinstance(value, list) and isinstance(value[0], int)):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from paths(inner, f"{path}.{key}".lstrip("."))
    else:
        yield path


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_control(game):
    session = SessionFactory(game=game)
    page = settings(session).text
    assert [path for path in paths(session.rules) if f'name="{path}"' not in page] == []


@pytest.mark.parametrize(
    ("typed", "minus", "value"),
    [
        ("5", ["on"], -5),
        ("5", [], 5),
        ("-5", [], -5),
        (" − 5", ["on"], -5),
        ("+5", ["on"], 5),
        ("5,0", ["on"], -5),
    ],
)
def test_a_sign_is_ticked_or_typed(typed, minus, value):
    session = SessionFactory(game="barbu")
    send(settings(session), {"points.trick": typed, "points.trick.minus": minus})
    assert fresh(session).rules.points.trick == value


@pytest.mark.parametrize(
    ("game", "field", "typed", "message"),
    [
        ("tarot", "petit_au_bout", "ten", "This is not a number."),
        ("tarot", "petit_au_bout", "", "This is missing."),
        ("tarot", "poignees.1", "2,5", "This must be a whole number."),
        ("tarot", "chelem.announced", "1,000", "Write this number without a comma or a point."),
        ("tarot", "contracts.prise.multiplier", "0", "This must be between 1 and 100."),
        ("tarot", "misere", "0", "This must be between 1 and 10000."),
        ("barbu", "points.domino.3", "10001", "This must be between −10000 and 10000."),
        ("barbu", "rounds", "8", "This must be between 1 and 7."),
    ],
)
def test_a_bad_value_is_explained_beside_its_field_and_kept(game, field, typed, message):
    session = SessionFactory(game=game)
    reply = send(settings(session), {field: typed, "with_misere": "on"})
    assert reply.status_code == 422
    assert f'id="problem-{field}">{message}<' in reply.text
    assert Inputs(reply).sent[field] == [typed]
    assert fresh(session).session.revision == 0


def test_barbu_needs_a_contract():
    reply = send(settings(SessionFactory(game="barbu")), contracts=[])
    assert 'id="problem-contracts">Choose at least one contract' in reply.text


def test_the_values_of_a_rule_that_is_off_are_not_read():
    session = SessionFactory(rules=GAMES["tarot"].presets(4)["fft_misere_pousse"])
    send(
        settings(session), {"contracts.pousse.base": "?"}, with_pousse=[], with_misere=[], misere=""
    )
    rules = fresh(session).rules
    assert ("pousse" in rules.contracts, rules.misere) == (False, 0)


def test_the_new_totals_are_shown_before_anything_changes(session):
    review = send(settings(session), GARDE_TRIPLED)
    assert "Garde, multiplier: 3 instead of 2" in words_of(review)
    assert "Alice +186 1st +279 1st +93 Bruno −62 2nd −93 2nd −31" in words_of(review)
    assert fresh(session).totals == [186, -62, -62, -62]

    assert Inputs(send(review, edit="1")).sent["contracts.garde.multiplier"] == ["3"]
    assert fresh(session).session.revision == 1


def test_confirming_rescores_in_one_step_that_can_be_undone(session):
    add_deal(session, {"manual": [1, 2, 3, 4]})
    deals.remove_deal(session, add_deal(session).id)
    review = send(settings(session), GARDE_TRIPLED)
    assert send(review, confirm="1").url == sheet_url(session) + "?undo=5"
    assert fresh(session).totals == [280, -91, -90, -89]
    assert recompute(session, write=False) == []

    assert send(review, confirm="1").url == sheet_url(session)
    undo(session, 5)
    assert fresh(session).totals == [187, -60, -59, -58]
    assert (fresh(session).rules, session.revision) == (GAMES["tarot"].standard_rules, 6)


def test_signs_and_contracts_survive_the_confirmation():
    session = SessionFactory(game="barbu")
    add_deal(session, KING)
    typed = {"points.king_of_hearts.minus": [], "points.trump_trick": "-1"}
    review = send(settings(session), typed, contracts=["barbu", "trumps"], lowest_wins="on")
    assert "Bruno 0 1st 0 1st 0" in words_of(review)
    assert "Alice −20 4th +20 4th +40" in words_of(review)
    send(review, confirm="1")
    rules = fresh(session).rules
    assert (rules.points.trump_trick, rules.contracts) == (-1, ("barbu", "trumps"))


def test_fewer_rounds_can_end_the_game_and_undoing_resumes_it():
    session = SessionFactory(game="barbu")
    for _ in range(4):
        add_deal(session, KING)
    review = send(settings(session), rounds="1")
    assert "the session will be finished" in words_of(review)
    send(review, confirm="1")
    assert fresh(session).session.finished_at
    undo(session, 5)
    assert not fresh(session).session.finished_at


def test_a_deal_that_could_not_be_scored_is_named():
    session = SessionFactory(game="barbu")
    add_deal(session, KING)
    stored = add_deal(session, TRICKS)
    reply = send(settings(session, preset="32_cards"))
    assert reply.status_code == 422
    assert "Deal 2 · Bruno · No tricks These add up to 13, and there are 8 in play." in words_of(
        reply
    )
    assert f"deals/{stored.id}/" in reply.text
    assert Inputs(reply).sent["in_play.tricks"] == ["8"]
    assert fresh(session).rules.in_play.tricks == 13


def test_a_rule_cannot_count_what_was_never_entered():
    session = SessionFactory(game="barbu", rules={"points": {"ace_of_hearts": -2}})
    for _ in range(7):
        add_deal(session, {"contract": "no_hearts", "hearts": [5, 4, 3, 1]})
    words = words_of(send(settings(session, preset="classic")))
    assert words.count("whose taker was not entered") == 5
    assert "And 2 other deals." in words


def test_a_deal_saved_during_the_review_is_checked_too():
    session = SessionFactory(rules={"misere": 10})
    add_deal(session)
    review = send(settings(session), with_misere=[])
    add_deal(session, GARDE | {"miseres": [1]})
    assert "Deal 2" in words_of(send(review, confirm="1"))
    assert fresh(session).rules.misere == 10


def test_an_undo_that_a_later_deal_forbids_is_refused_with_the_reason(session):
    change = house_rules.change_rules(session, {"misere": 10}, seen=1)
    add_deal(session, GARDE | {"miseres": [1]})
    reply = undo(session, change.revision)
    assert "deal 2 could no longer be scored. Misères are not in the table’s rules." in reply.text
    assert fresh(session).rules.misere == 10


@pytest.mark.parametrize("reviewed_first", [False, True])
def test_the_second_of_two_people_is_shown_what_the_first_changed(session, reviewed_first):
    page = send(settings(session), GARDE_TRIPLED) if reviewed_first else settings(session)
    house_rules.change_rules(session, {"petit_au_bout": 20}, seen=1)

    reply = send(page, confirm="1") if reviewed_first else send(page, GARDE_TRIPLED)
    assert reply.status_code == 409
    assert "changed the rules meanwhile. Petit au bout: 20 instead of 10" in words_of(reply)
    assert fresh(session).rules.petit_au_bout == 20

    review = send(reply)
    assert "Petit au bout: 10 instead of 20" in words_of(review)
    send(review, confirm="1")
    assert fresh(session).totals == [279, -93, -93, -93]


@pytest.mark.parametrize("seen", [[], "x", "999"])
def test_a_form_that_does_not_say_what_it_saw_overwrites_nothing(session, seen):
    house_rules.change_rules(session, {"petit_au_bout": 20}, seen=1)
    assert send(settings(session), GARDE_TRIPLED, seen=seen, confirm="1").status_code == 409


def test_a_fifth_player_joins_barbu_by_the_steps_on_the_page():
    session = SessionFactory(game="barbu")
    page = settings(session)
    assert "untick the Domino, change the players" in words_of(page)
    send(page, contracts=["barbu"])
    seats.arrive(session, "Émile", 3, seen=1)
    send(settings(session, preset="classic"))
    add_deal(session, {"contract": "domino", "order": [4, 3, 2, 1, 0]})
    assert fresh(session).totals == [-5, 0, 5, 20, 45]


def test_a_viewing_link_neither_opens_nor_sends_the_form(session):
    url = sheet_url(session, Role.VIEW) + "house-rules"
    typed = Inputs(settings(session)).sent | GARDE_TRIPLED | {"confirm": "1"}
    assert english_client().get(url).status_code == 403
    assert english_client().post(url, typed).status_code == 403
    assert fresh(session).session.revision == 1
