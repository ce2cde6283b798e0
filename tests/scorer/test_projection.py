"""What the phone shows while changes wait is what the server stores once it has taken them."""

from random import Random
from uuid import UUID

import pytest

from games.ledger import Ledger
from games.ledger.document import api_document
from games.rules import GAMES
from games.rules.outcome import Refused
from games.table.services import deals, seats, sessions
from tests.factories import SessionFactory, add_deal
from tests.scorer import generating, node

pytestmark = pytest.mark.django_db

EVENINGS = {"tarot": 12, "barbu": 6, "poker_joker": 3}
CUTS, CHANGES_IN_A_CUT = 3, 10
ENDS = [{}, {}, {"deals": 8}, {"rounds": 2}, {"score": 900}, {"score": -150}]
KINDS = (
    ["add"] * 7 + ["insert", "remove", "restore"] * 2 + ["correct", "dealer", "finish", "reopen"]
)


def start(random, game):
    size = generating.table(random, game)
    return SessionFactory(
        game=game.key,
        players=len(size.seating),
        playing=size.playing,
        rules=generating.rules(random, game, size.playing),
        end=sessions.End(**random.choice(ENDS)),
    )


def change_seats(random, session):
    """This needs the network, so it happens between cuts."""
    player, seen = random.choice(session.seating), session.revision
    try:
        if random.random() < 0.4:
            seats.leave(session, player, seen=seen)
        else:
            seats.arrive(
                session, f"Guest {seen}", player, replacing=random.random() < 0.5, seen=seen
            )
    except Refused:  # the game has no room, or nobody to spare
        session.refresh_from_db()


def make_change(random, session, removed):
    """Makes a random change through the services, and returns it as a phone would queue it."""
    ledger, kind = Ledger(session), random.choice(KINDS)
    stored = random.choice(ledger.deals) if ledger.deals else None

    def facts(dealer, lineup):
        seat = lineup.index(dealer) if dealer in lineup else 0
        return generating.deal(random, ledger.game, ledger.full_rules, len(lineup), seat)

    if kind == "remove" and stored:
        redeal = random.random() < 0.8
        deals.remove_deal(session, stored.id, redeal=redeal)
        removed.append(stored.id)
        return {"kind": kind, "id": str(stored.id), "redeal": redeal}
    if kind == "restore" and removed:
        deal_id = removed.pop(random.randrange(len(removed)))
        deals.restore_deal(session, deal_id)
        return {"kind": kind, "id": str(deal_id)}
    if kind == "correct" and stored:
        deal = facts(stored.dealer, stored.lineup)
        deals.correct_deal(session, stored.id, deal, note=" a  slip ")
        return {"kind": kind, "id": str(stored.id), "deal": deal, "note": " a  slip "}
    if kind == "dealer" and (dealers := ledger.turns.possible_dealers):
        player = random.choice(dealers)
        seats.choose_dealer(session, player)
        return {"kind": kind, "player": player}
    if kind in ("finish", "reopen"):
        sessions.set_finished(session, kind == "finish")
        return {"kind": kind}

    following = stored if kind == "insert" else None
    turn = ledger.turns.at(following.number) if following else ledger.next_turn
    deal_id, deal = UUID(int=random.getrandbits(128)), facts(turn.dealer, turn.lineup)
    before = following and following.id
    deals.add_deal(session, deal_id, deal, before=before, redeal=True, reopen=True)
    keys = {"before": before and str(before), "redeal": True, "reopen": True}
    return {"kind": "add", "id": str(deal_id), "deal": deal} | keys


def sheet_of(ledger):
    """In the projection's words."""
    document, turns = api_document(ledger), ledger.turns
    return {
        "deals": document["deals"],
        "finished": document["finished"],
        "next": document["next"],
        "insertions": [vars(turns.at(stored.number)) for stored in ledger.deals],
        "running": ledger.running_totals,
        "ranks": [standing.rank for standing in ledger.standings],
        "columns": [standing.index for standing in ledger.columns],
        "dealers": turns.possible_dealers,
        "askDealer": ledger.asks_dealer,
        "dealsLeft": turns.deals_left,
        "playedOut": turns.is_played_out,
    }


def trimmed(value, like):
    """Without the keys that only the phone has."""
    if isinstance(like, dict):
        return {
            key: trimmed(value[key], like[key]) if key != "deal" else value[key] for key in like
        }
    if isinstance(like, list) and len(value) == len(like):
        return [trimmed(*pair) for pair in zip(value, like, strict=True)]
    return value


@pytest.mark.parametrize("key", GAMES)
def test_the_projection_is_what_the_services_store(key):
    random, cases, expected = Random(key), [], []
    for _ in range(EVENINGS[key]):
        session = start(random, GAMES[key])
        for _ in range(CUTS):
            document, queue, removed = api_document(Ledger(session)), [], []
            for _ in range(CHANGES_IN_A_CUT):
                queue = [*queue, make_change(random, session, removed)]
                cases.append({"session": document, "queue": queue})
                expected.append(sheet_of(Ledger(session)))
            change_seats(random, session)

    for case, right, sheet in zip(cases, expected, node.run("projection.mjs", cases), strict=True):
        assert trimmed(sheet, right) == right, case["queue"]


def test_a_deal_that_the_document_has_lost_comes_back_with_the_dealers_that_it_moved():
    session = SessionFactory()
    for _ in range(5):
        add_deal(session)
    right = sheet_of(Ledger(session))
    was = right["deals"][1] | {"table": vars(Ledger(session).table)}
    deals.remove_deal(session, UUID(was["id"]), redeal=True)
    restore = {"kind": "restore", "id": was["id"], "was": was}
    case = {"session": api_document(Ledger(session)), "queue": [restore]}
    deals.restore_deal(session, UUID(was["id"]))
    (sheet,) = node.run("projection.mjs", [case])
    assert [row["dealer"] for row in sheet["deals"]] == [0, 1, 2, 3, 0]
    right = sheet_of(Ledger(session))
    assert trimmed(sheet, right) == right
