"""Each game's deal.js reads, fills in and captions a deal as the server does."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.http import urlencode

from games.parsing import shapes
from games.registry import definition_of
from games.rules import GAMES
from games.rules.barbu.deal import COUNT_KEYS, PARTS, keys_of
from games.rules.outcome import Refused
from games.rules.tarot.deal import CONTRACTS, POIGNEE_SIZES
from tests.factories import NAMES
from tests.scorer.node import NODE

SCRIPTS = Path(__file__).parents[2] / "static/js/games"
HOUSE_RULES = {
    "tarot": [{"misere": 10, "contracts": {"pousse": {"base": 25, "multiplier": 2}}}],
    "barbu": [
        {"doubling": True},
        {"in_play": {"tricks": 8, "hearts": 8}},
        {"points": {"ace_of_hearts": -2, "second_last_trick": 0}},
    ],
    "poker_joker": [{}],
}


def tarot_deal(random, rules, players):
    if random.random() < 0.05:
        return {"passed": random.choice(["all_passed", "petit_sec"])}
    seats = range(players)
    taker, partner = random.sample(seats, 2)
    facts = {
        "taker": taker,
        "partner": random.choice([partner, None]) if players == 5 else None,
        "contract": random.choice(CONTRACTS),
        "bouts": random.randrange(4),
        "points": random.randrange(183) / 2,
        "petit_au_bout": random.choice(["attack", "defence", None]),
        "chelem_announced": random.random() < 0.3,
        "chelem_by": random.choice(["attack", "defence", None, None]),
        "poignees": [
            {"size": random.choice(POIGNEE_SIZES), "by": random.choice([None, *seats])}
            for _ in range(random.choice([0, 0, 1, 2, 5]))
        ],
        "miseres": sorted(random.sample(seats, random.randrange(3))),
    }
    facts["miseres"] += facts["miseres"][: random.randrange(2)]
    return facts


def barbu_deal(random, rules, players):
    seats = range(players)

    def fact(key):
        if key in COUNT_KEYS:
            takers = random.choices(seats, k=getattr(rules.in_play, key))
            return [takers.count(seat) for seat in seats]
        return random.sample(seats, players) if key == "order" else random.choice(seats)

    contract = random.choice(rules.contracts)
    pairs = [[by, against] for by in seats for against in seats if by != against]
    return {
        "contract": contract,
        "declarer": random.choice(seats),
        **{key: fact(key) for key in keys_of(contract) if rules.needs(key)},
        "doubles": [pair for pair in pairs if rules.doubling and random.random() < 0.15],
    }


def poker_joker_deal(random, rules, players):
    def hand():
        if random.random() < 0.2:
            return {"combinations": {"paire": random.randrange(5), "quinte": random.randrange(3)}}
        cards = random.choice(["1", "01", "0111"])
        return {"grid": ["".join(random.choices(cards, k=8)) for _ in range(4)]}

    return {"hands": [hand(), hand()]}


DEALS = {"tarot": tarot_deal, "barbu": barbu_deal, "poker_joker": poker_joker_deal}


def form_for(game, rules, lineup, query):
    return definition_of(game).deal_form(rules, dict(enumerate(NAMES)), lineup, QueryDict(query))


def read_by_server(game, rules, lineup, query):
    try:
        return shapes.read_deal(game, form_for(game, rules, lineup, query).facts())
    except Refused:
        return None


def on_the_phone(key, cases):
    script = f"""
        import {{ readFileSync }} from "node:fs";
        import * as deal from {json.dumps((SCRIPTS / key / "deal.js").as_uri())};
        const answer = ({{ query, facts, lineup, names, rules, words }}) => ({{
          facts: deal.factsOf(new URLSearchParams(query), lineup, rules),
          query: facts && deal.fieldsOf(facts, lineup).toString(),
          caption: facts && deal.captionOf(facts, names, words),
        }});
        console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
    """
    command = [NODE, "--input-type=module", "--eval", script]
    sent = json.dumps(cases, default=str).encode()
    return json.loads(subprocess.check_output(command, input=sent))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("key", GAMES)
def test_fields_facts_and_captions_agree(key, language):
    game, random = GAMES[key], Random(language)
    definition = definition_of(game)
    cases, expected = [], []
    with translation.override(language):
        for _ in range(300):
            changes = random.choice(HOUSE_RULES[key])
            all_contracts = {"contracts": list(PARTS)} if key == "barbu" else {}
            rules = shapes.read_rules(game, changes | all_contracts)
            lineup = random.sample(range(len(NAMES)), random.choice(game.sizes))
            names = [NAMES[player] for player in lineup]
            facts = DEALS[key](random, rules, len(lineup))
            deal = shapes.read_deal(game, facts)
            query = urlencode(definition.deal_form.fields_of(deal, lineup), doseq=True)
            case = {"query": query, "facts": facts, "lineup": lineup, "names": names}
            cases.append(case | form_for(game, rules, lineup, "").for_script())
            expected.append((rules, lineup, deal, definition.words.caption(deal, names)))
        answers = on_the_phone(key, cases)

    for answer, (rules, lineup, deal, caption) in zip(answers, expected, strict=True):
        assert shapes.read_deal(game, answer["facts"]) == deal
        assert read_by_server(game, rules, lineup, answer["query"]) == deal
        assert answer["caption"] == vars(caption)


GARDE = "taker=0&contract=garde&bouts=2"
AT_47 = {"taker": 0, "contract": "garde", "bouts": 2, "points": 47}
TRICKS = "contract=no_tricks&tricks_0=5&tricks_1=4"


@pytest.mark.parametrize(
    ("key", "players", "query", "facts"),
    [
        ("tarot", 4, f"{GARDE}&points=+47,5", AT_47 | {"points": 47.5}),
        ("tarot", 4, f"{GARDE}&defence_points=43½", AT_47 | {"points": 47.5}),
        ("tarot", 4, f"{GARDE}&points=47&defence_points=45", None),
        ("tarot", 4, f"{GARDE}&points=4x", None),
        ("tarot", 4, GARDE, None),
        ("tarot", 4, "taker=6&contract=garde&bouts=2&points=47", None),
        ("tarot", 5, f"{GARDE}&points=47", None),
        ("tarot", 5, f"{GARDE}&points=47&partner=alone", AT_47),
        # The calculator's way to say “alone”.
        ("tarot", 5, f"{GARDE}&points=47&partner=0", AT_47),
        ("barbu", 4, f"{TRICKS}&tricks_2=3", {"contract": "no_tricks", "tricks": [5, 4, 3, 1]}),
        ("barbu", 4, f"{TRICKS}&tricks_2=1,000", None),
        ("barbu", 4, TRICKS, None),
        ("barbu", 4, "contract=domino&order_0=1&order_1=1&order_2=2", None),
        ("poker_joker", 2, "full_0=1", None),
        ("poker_joker", 2, "full_0=1&counted_1=1&hidden_1=12", None),
    ],
)
def test_fields_as_people_type_them(key, players, query, facts):
    game, lineup = GAMES[key], list(range(players))
    rules = game.standard_rules
    case = {"query": query, "lineup": lineup, "rules": shapes.written_out(rules)}
    assert on_the_phone(key, [case])[0]["facts"] == facts
    assert read_by_server(game, rules, lineup, query) == (facts and shapes.read_deal(game, facts))


@pytest.mark.parametrize(
    ("key", "fields"),
    [
        ("tarot", ['value="pousse"', 'name="misere_1" value="6"', 'name="poignees.9"']),
        ("barbu", ['value="trumps"', 'name="doubles.6"', 'value="26"']),
        ("poker_joker", ['name="hidden_1"']),
    ],
)
def test_the_form_for_a_table_made_offline_has_room_for_every_house_rule(key, fields):
    form = definition_of(GAMES[key]).deal_form.blank(GAMES[key])
    html = render_to_string(form.template, {"form": form})
    assert [field for field in fields if field not in html] == []
