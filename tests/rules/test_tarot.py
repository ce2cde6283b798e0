import pytest

from games.parsing import shapes
from games.rules import GAMES
from tests.rules.outcomes import refusals, settle, warnings

SIMPLE, DOUBLE, TRIPLE = ({"size": size} for size in ("simple", "double", "triple"))
CHELEM = {"bouts": 3, "points": 91, "chelem_by": "attack"}
NO_TRICK = {"bouts": 0, "points": 0, "chelem_by": "defence"}


def tarot(players=4, rules=None, **facts):
    """By default a garde made by 6: (25 + 6) × 2 = 62 a share."""
    deal = {"taker": 0, "contract": "garde", "bouts": 2, "points": 47, **facts}
    return settle("tarot", deal, rules, players)


def share(**facts):
    return -tarot(**facts).scores[1]


@pytest.mark.parametrize(
    ("facts", "taker", "defender"),
    [
        ({"points": 49, "poignees": [SIMPLE], "petit_au_bout": "attack"}, 318, -106),
        ({"contract": "garde_sans", "points": 45, "petit_au_bout": "defence"}, 228, -76),
        (
            {"contract": "prise", "points": 34, "poignees": [SIMPLE], "petit_au_bout": "attack"},
            -126,
            42,
        ),
        ({"points": 52, "poignees": [{"size": "simple", "by": 2}]}, 276, -92),
        (
            {
                "points": 87,
                "poignees": [SIMPLE],
                "petit_au_bout": "attack",
                "chelem_announced": True,
                "chelem_by": "attack",
            },
            1746,
            -582,
        ),
    ],
)
def test_the_federations_examples(facts, taker, defender):
    settlement = tarot(**facts)
    assert settlement.scores == (taker, defender, defender, defender)
    assert warnings(settlement) == []


@pytest.mark.parametrize(("bouts", "target"), [(0, 56), (1, 51), (2, 41), (3, 36)])
def test_reaching_the_target_exactly_wins(bouts, target):
    assert share(contract="prise", bouts=bouts, points=target) == 25
    assert share(contract="prise", bouts=bouts, points=target - 1) == -26


@pytest.mark.parametrize(("points", "expected"), [(39.5, -27), (40.5, -26), (41.5, 26), (42.5, 27)])
def test_a_half_point_goes_to_the_winners(points, expected):
    assert share(players=3, contract="prise", points=points) == expected


@pytest.mark.parametrize(
    ("contract", "times"), [("prise", 1), ("garde", 2), ("garde_sans", 4), ("garde_contre", 6)]
)
def test_the_contract_multiplies_the_petit_au_bout_but_not_a_poignee(contract, times):
    facts = {"contract": contract, "petit_au_bout": "attack", "poignees": [DOUBLE]}
    assert share(**facts) == (31 + 10) * times + 30


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"petit_au_bout": "defence"}, 62 - 20),
        ({"points": 35, "petit_au_bout": "attack"}, -62 + 20),
        ({"points": 35, "petit_au_bout": "defence"}, -62 - 20),
        ({"poignees": [TRIPLE]}, 62 + 40),
        ({"poignees": [SIMPLE, DOUBLE]}, 62 + 50),
        ({"points": 35, "poignees": [{"size": "simple", "by": 0}]}, -62 - 20),
        (CHELEM, 160 + 200),
        ({**CHELEM, "chelem_announced": True}, 160 + 400),
        ({"chelem_announced": True}, 62 - 200),
        ({"points": 35, "chelem_announced": True}, -62 - 200),
        (NO_TRICK, -162 - 200),
        ({**NO_TRICK, "chelem_announced": True}, -162 - 400),
    ],
)
def test_bonuses(facts, expected):
    assert share(**facts) == expected


@pytest.mark.parametrize(
    ("players", "facts", "scores"),
    [
        (3, {}, (-62, 124, -62)),
        (4, {}, (-62, 186, -62, -62)),
        (5, {"partner": 3}, (-62, 124, -62, 62, -62)),
        (5, {"partner": 0}, (62, 124, -62, -62, -62)),
        (5, {}, (-62, 248, -62, -62, -62)),
        (5, {"partner": None}, (-62, 248, -62, -62, -62)),
        (5, {"partner": 1}, (-62, 248, -62, -62, -62)),
    ],
)
def test_who_pays_whom(players, facts, scores):
    assert tarot(players, taker=1, **facts).scores == scores


@pytest.mark.parametrize("reason", ["all_passed", "petit_sec"])
def test_a_passed_deal_scores_nothing(reason):
    assert settle("tarot", {"passed": reason}, players=5).scores == (0, 0, 0, 0, 0)


def test_each_misere_is_paid_by_every_other_player_unmultiplied():
    assert tarot(rules={"misere": 10}, miseres=[1]).scores == (176, -32, -72, -72)
    assert tarot(rules={"misere": 10}, miseres=[1, 1]).scores == (166, -2, -82, -82)


@pytest.mark.parametrize(
    ("contract", "times"),
    [("prise", 1), ("pousse", 2), ("garde", 4), ("garde_sans", 8), ("garde_contre", 12)],
)
def test_the_preset_with_a_pousse(contract, times):
    rules = GAMES["tarot"].presets(4)["fft_misere_pousse"]
    assert share(rules=rules, contract=contract) == 31 * times


@pytest.mark.parametrize(
    ("rules", "facts", "expected"),
    [
        ({"contracts": {"garde": {"base": 40, "multiplier": 1}}}, {}, 46),
        ({"poignees": [20, 40, 60]}, {"poignees": [TRIPLE]}, 62 + 60),
        ({"petit_au_bout": 15}, {"petit_au_bout": "attack"}, 62 + 30),
        ({"chelem": {"made": 150}}, CHELEM, 160 + 150),
        ({"chelem": {"announced": 500}}, {**CHELEM, "chelem_announced": True}, 160 + 500),
        ({"chelem": {"failed": 1, "defence": 2}}, {**NO_TRICK, "chelem_announced": True}, -165),
    ],
)
def test_other_values(rules, facts, expected):
    assert share(rules=rules, **facts) == expected


@pytest.mark.parametrize(
    ("step", "points", "expected"),
    [
        (5, 43, 25),
        (5, 43.5, 30),  # the half point comes first: made by 3
        (5, 39, -25),
        (5, 38, -30),
        (10, 45, 25),
        (10, 46, 35),
        (10, 36, -35),
    ],
)
def test_the_margin_is_rounded_halves_up(step, points, expected):
    assert share(players=3, rules={"rounding": step}, contract="prise", points=points) == expected


@pytest.mark.parametrize(("players", "expected"), [(3, []), (4, ["half_point"]), (5, [])])
def test_a_half_point_is_doubtful_only_at_four(players, expected):
    assert warnings(tarot(players, points=47.5)) == expected


@pytest.mark.parametrize(
    ("bouts", "low", "high"), [(0, 0, 79), (1, 4, 83), (2, 8, 87), (3, 12, 91)]
)
def test_points_that_the_bouts_do_not_allow(bouts, low, high):
    for points in (low, high):
        assert warnings(tarot(3, bouts=bouts, points=points)) == []
    for points in {low - 0.5, high + 0.5} - {-0.5, 91.5}:
        assert warnings(tarot(3, bouts=bouts, points=points)) == ["points_for_bouts"]


@pytest.mark.parametrize(
    ("side", "bouts", "doubtful"),
    [("attack", 0, True), ("attack", 1, False), ("defence", 2, False), ("defence", 3, True)],
)
def test_the_petit_au_bout_takes_a_bout(side, bouts, doubtful):
    assert warnings(tarot(bouts=bouts, petit_au_bout=side)) == ["petit_without_bout"] * doubtful


@pytest.mark.parametrize(
    ("players", "poignees", "doubtful"),
    [
        (3, [TRIPLE], False),
        (3, [SIMPLE, SIMPLE], True),  # 26 trumps
        (4, [SIMPLE, SIMPLE], False),  # 20
        (4, [SIMPLE, DOUBLE], True),  # 23
        (5, [SIMPLE, TRIPLE], False),  # 21
        (5, [DOUBLE, TRIPLE], True),  # 23
        (5, [SIMPLE] * 3, True),  # 24
    ],
)
def test_poignees_share_twenty_two_trumps(players, poignees, doubtful):
    assert warnings(tarot(players, poignees=poignees)) == ["too_many_trumps"] * doubtful


@pytest.mark.parametrize(
    ("bouts", "points", "doubtful"),
    [(3, 91, False), (2, 87, False), (2, 86.5, False), (3, 90, True), (2, 86, True), (3, 87, True)],
)
def test_an_attack_chelem_takes_every_point_but_the_excuse(bouts, points, doubtful):
    settlement = tarot(bouts=bouts, points=points, chelem_by="attack")
    assert warnings(settlement) == ["chelem_points"] * doubtful


@pytest.mark.parametrize(("players", "low", "high"), [(3, 60, 88), (4, 60, 88), (5, 73.5, 89.5)])
def test_a_garde_contre_chelem_leaves_the_chien_to_the_defence(players, low, high):
    def doubtful(points):
        settlement = tarot(players, contract="garde_contre", **{**CHELEM, "points": points})
        return "garde_contre_chelem_points" in warnings(settlement)

    assert [doubtful(p) for p in (low - 0.5, low, high, high + 0.5)] == [True, False, False, True]


def test_a_defence_chelem_leaves_the_attack_31_points_at_most():
    assert warnings(tarot(3, points=31, chelem_by="defence")) == []
    assert warnings(tarot(3, points=31.5, chelem_by="defence")) == ["defence_chelem_points"]


@pytest.mark.parametrize(
    ("facts", "code", "field"),
    [
        ({"taker": -1}, "unknown_seat", "taker"),
        ({"taker": 4}, "unknown_seat", "taker"),
        ({"partner": 1}, "no_partner", "partner"),
        ({"players": 5, "partner": 5}, "unknown_seat", "partner"),
        ({"contract": "pousse"}, "contract_off", "contract"),
        ({"bouts": -1}, "out_of_range", "bouts"),
        ({"bouts": 4}, "out_of_range", "bouts"),
        ({"points": -0.5}, "out_of_range", "points"),
        ({"points": 91.5}, "out_of_range", "points"),
        ({"points": 47.25}, "points_step", "points"),
        ({"poignees": [{"size": "simple", "by": 4}]}, "unknown_seat", "poignees.0.by"),
        ({"poignees": [SIMPLE] * 11}, "too_many", "poignees"),
        ({"miseres": [0]}, "misere_off", "miseres"),
        ({"rules": {"misere": 10}, "miseres": [4]}, "unknown_seat", "miseres.0"),
        ({"rules": {"misere": 10}, "miseres": [0] * 9}, "too_many", "miseres"),
        ({"rules": {"misere": 10}, "miseres": [1, 1, 1]}, "too_many", "miseres"),
        ({"players": 2}, "player_count", ""),
        ({"players": 6}, "player_count", ""),
    ],
)
def test_deals_that_cannot_be_scored(facts, code, field):
    assert refusals(tarot, **facts) == [(code, field)]


@pytest.mark.parametrize(
    ("rules", "code", "field"),
    [
        ({"contracts": {"pousse": {"base": 25}}}, "required", "contracts.pousse.multiplier"),
        ({"contracts": {"prise": {"multiplier": 0}}}, "out_of_range", "contracts.prise.multiplier"),
        ({"contracts": {"prise": {"base": 10_001}}}, "out_of_range", "contracts.prise.base"),
        ({"poignees": [20, 30]}, "wrong_length", "poignees"),
        ({"poignees": [20, -1, 40]}, "out_of_range", "poignees.1"),
        ({"chelem": {"failed": -200}}, "out_of_range", "chelem.failed"),
        ({"misere": -1}, "out_of_range", "misere"),
        ({"rounding": 3}, "unknown_choice", "rounding"),
    ],
)
def test_rules_that_cannot_be_used(rules, code, field):
    assert refusals(shapes.read_rules, GAMES["tarot"], rules) == [(code, f"rules.{field}")]


def test_the_share_can_be_rounded_before_it_is_multiplied():
    rules = {"share_rounding": 10}
    assert tarot(5, rules, partner=1).scores == (120, 60, -60, -60, -60)
    assert tarot(5, rules, contract="prise", points=45).scores == (120, -30, -30, -30, -30)


@pytest.mark.parametrize(
    ("step", "facts", "expected"),
    [
        (5, {}, 60),  # from 62
        (5, {"points": 50}, 70),  # from 68
        (10, {"contract": "prise", "points": 31}, -40),  # from −35: halves go away from zero
        (10, {"contract": "prise", "points": 51}, 40),
        (10, {"contract": "prise", "points": 31, "petit_au_bout": "attack"}, -30),  # from −25
    ],
)
def test_the_share_is_rounded_after_every_bonus(step, facts, expected):
    assert share(rules={"share_rounding": step}, **facts) == expected


def test_a_misere_is_paid_after_the_share_is_rounded():
    assert tarot(4, {"share_rounding": 10, "misere": 3}, miseres=[1]).scores == (177, -51, -63, -63)


@pytest.mark.parametrize(
    ("facts", "doubtful"),
    [
        ({"bouts": 3, "points": 91}, True),
        ({"bouts": 2, "points": 87}, True),
        ({"bouts": 3, "points": 80, "contract": "garde_contre"}, True),
        ({"bouts": 3, "points": 80}, False),
        (CHELEM, False),
    ],
)
def test_an_announced_chelem_with_a_chelems_points_should_be_marked_as_made(facts, doubtful):
    assert warnings(tarot(chelem_announced=True, **facts)) == ["chelem_not_marked"] * doubtful


def test_an_announced_chelem_scores_as_it_is_marked():
    assert tarot(chelem_announced=True, **CHELEM).scores[0] == 1680
    assert tarot(chelem_announced=True, bouts=3, points=91).scores[0] == -120


TO_HOLDER = {"poignee_to": "holder"}


@pytest.mark.parametrize(
    ("points", "holder", "scores"),
    [
        # A garde made by 25 is 100 a share: +200, +100 and three times −100 before the poignée.
        (66, 0, (280, 80, -120, -120, -120)),
        (66, 1, (180, 180, -120, -120, -120)),
        (66, 2, (220, 120, -180, -80, -80)),
        (16, 0, (-280, -80, 120, 120, 120)),
        (16, 2, (-220, -120, 180, 80, 80)),
    ],
)
def test_a_poignee_can_be_settled_with_its_holder_alone(points, holder, scores):
    shown = [SIMPLE | {"by": holder}]
    assert tarot(5, TO_HOLDER, partner=1, points=points, poignees=shown).scores == scores


def test_a_holders_poignee_is_not_rounded_with_the_share():
    rules = TO_HOLDER | {"share_rounding": 10, "poignees": [25, 30, 40]}
    assert tarot(4, rules, poignees=[SIMPLE | {"by": 0}]).scores == (255, -85, -85, -85)


def test_a_holders_poignee_needs_its_holder():
    found = refusals(tarot, 4, TO_HOLDER, poignees=[SIMPLE | {"by": 0}, SIMPLE])
    assert found == [("poignee_holder", "poignees.1.by")]


def test_rules_stored_without_poignee_to_give_it_to_the_winners():
    stored = shapes.written_out(GAMES["tarot"].standard_rules)
    del stored["poignee_to"]
    assert tarot(4, stored, poignees=[SIMPLE | {"by": 1}]).scores == (246, -82, -82, -82)
