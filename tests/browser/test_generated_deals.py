"""Generated deals, tapped in, saved and corrected: for every game, preset, table and dealer."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from games.base.numbers import signed
from games.parsing import shapes
from games.rules import GAMES
from games.rules.barbu.deal import COUNT_KEYS, SEAT_KEYS
from games.rules.tarot.deal import TarotDeal
from tests.browser.scorer import Scorer, stored
from tests.factories import SessionFactory, sheet_url
from tests.scorer import generating

THUMB = Path(__file__).with_name("thumb.js").read_text("utf-8")
NEW = [["tap", ".opener:not(:disabled)"]]
CORRECTION = [["tap", "#rows li:first-child a"], ["tap", "#correct"]]
CHELEMS = {
    (False, None): [],
    (True, "attack"): ["announced_made"],
    (False, "attack"): ["made"],
    (True, None): ["announced_failed"],
    (False, "defence"): ["defence"],
    (True, "defence"): ["announced_defence"],
}
# No preset has these rules, and they change what the form asks.
TO_HOLDER = {"poignee_to": "holder", "misere": 10}


def tables(game):
    """Each preset's rules, with how many play and how many are seated."""
    for playing in game.sizes:
        for rules in game.presets(playing).values():
            for seated in range(playing, playing + game.most_sitting_out + 1):
                yield rules, playing, seated
    if game.key == "tarot":
        yield TO_HOLDER, 5, 6


def choose(name, *values):
    return ["choose", name, [str(value) for value in values if value is not None]]


def tarot_steps(deal, lineup, random):
    yield choose("taker", lineup[deal.taker])
    if len(lineup) == 5:
        yield choose("partner", "alone" if deal.ally is None else lineup[deal.ally])
    yield choose("contract", deal.contract)
    yield choose("bouts", deal.bouts)
    pile, points = random.choice([("points", deal.points), ("defence_points", 91 - deal.points)])
    yield ["tap", f'#entry [name="{pile}"]']
    yield from (["key", key] for key in str(int(points)) + ("½" if points % 1 else ""))
    yield choose("petit_au_bout", deal.petit_au_bout)
    for row in (1, 0):
        yield from (choose(f"shown_by.{row}"), choose(f"poignees.{row}"))
    for row, poignee in enumerate(deal.poignees):
        yield choose(f"poignees.{row}", poignee.size)
        yield choose(f"shown_by.{row}", None if poignee.by is None else lineup[poignee.by])
    yield ["tapIfThere", "[data-rare]:not([open]) summary"]
    yield choose("chelem", *CHELEMS[deal.chelem_announced, deal.chelem_by])
    twice = {seat for seat in deal.miseres if deal.miseres.count(seat) > 1}
    yield choose("misere_0", *(lineup[seat] for seat in set(deal.miseres)))
    yield choose("misere_1", *(lineup[seat] for seat in twice))


def barbu_steps(deal, lineup, random):
    yield choose("contract", deal.contract)
    for key in COUNT_KEYS:
        for seat, count in enumerate(getattr(deal, key) or ()):
            yield ["count", f"{key}_{lineup[seat]}", str(count)]
    for key in SEAT_KEYS:
        if (seat := getattr(deal, key)) is not None:
            yield choose(key, lineup[seat])
    if deal.order:
        yield ["places", [f"order_{lineup[seat]}" for seat in deal.order]]
    # The declarer speaks last, since only a double can be redoubled.
    for seat in sorted(range(len(lineup)), key=lambda seat: seat == deal.declarer):
        doubled = (lineup[against] for by, against in deal.doubles if by == seat)
        yield choose(f"doubles.{lineup[seat]}", *doubled)


def poker_joker_steps(deal, lineup, random):
    for player, hand in zip(lineup, deal.hands, strict=True):
        yield ["tap", f'[data-tab="{player}"]']
        yield choose(f"counted_{player}", 1 if hand.combinations else "")
        if hand.combinations:
            for key, count in vars(hand.combinations).items():
                yield ["count", f"{key}_{player}", str(count)]
        elif "0" in "".join(hand.grid):
            cards = enumerate("".join(hand.grid))
            hidden = (f"{at // 8}{at % 8}" for at, card in cards if card == "0")
            yield choose(f"hidden_{player}", *hidden)
        else:
            yield choose(f"full_{player}", 1)


STEPS = {"tarot": tarot_steps, "barbu": barbu_steps, "poker_joker": poker_joker_steps}


def generated(random, game, rules, lineup, dealer):
    """A deal that was played, with the dealer as declarer where the game has one."""
    seat = lineup.index(dealer) if dealer in lineup else 0
    while True:
        facts = generating.deal(random, game, shapes.written_out(rules), len(lineup), seat)
        if not facts.keys() & {"manual", "passed"}:
            return shapes.read_deal(game, game.completed(facts, seat))


def in_order(deal):
    """Leaves out what a form has no way to say: the order of ticks, and how “alone” is written."""
    if isinstance(deal, TarotDeal):
        return replace(deal, partner=deal.ally, miseres=sorted(deal.miseres))
    return replace(deal, doubles=sorted(deal.doubles)) if hasattr(deal, "doubles") else deal


def play_round(page, session, game, rules, random):
    """One deal from each dealer. Where the dealer declares, each is corrected, and else one."""
    seated, playing = len(session.seating), session.playing
    corrected = range(seated) if game.key == "barbu" else [random.randrange(seated)]
    for dealer in range(seated):
        out = {(dealer - back) % seated for back in range(seated - playing)}
        lineup = [player for player in range(seated) if player not in out]
        for opening in (NEW, CORRECTION) if dealer in corrected else (NEW,):
            deal = generated(random, game, rules, lineup, dealer)
            scores = list(game.settle(deal, rules, playing).scores)
            previews = page.evaluate(THUMB, [*opening, *STEPS[game.key](deal, lineup, random)])
            assert previews == [[signed(score) for score in scores]] * 2, deal

            saved = stored(session)
            assert len(saved) == dealer + 1
            assert (saved[-1].dealer, saved[-1].lineup) == (dealer, lineup)
            assert (in_order(saved[-1].deal), saved[-1].scores) == (in_order(deal), scores)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_what_is_tapped_is_stored(new_phone, game):
    page, random = new_phone(), Random(game.key)
    for changes, playing, seated in tables(game):
        session = SessionFactory(game=game.key, players=seated, playing=playing, rules=changes)
        page.goto(sheet_url(session))
        Scorer(page)  # waits for the form
        play_round(page, session, game, shapes.read_rules(game, changes), random)
