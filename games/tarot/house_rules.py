from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.base.controls import HouseRules, Number, OneOf, Row, Section, Statements, Switch
from games.parsing import shapes
from games.rules.checks import check_value
from games.rules.game import Json
from games.rules.outcome import refuse_any
from games.rules.tarot import POUSSE_MULTIPLIERS, USUAL_MISERE
from games.rules.tarot.deal import POIGNEE_SIZES, TarotRules
from games.tarot.words import CHELEM_LINES, CONTRACTS, POIGNEE_LINES

PETIT_AU_BOUT = _("Petit au bout")
MISERES = _("Misères")
MISERE_VALUE = _("A misère, from each player")
ROUNDING = _("Margin")
ROUNDINGS = {0: _("exact"), 5: _("to the nearest 5"), 10: _("to the nearest 10")}
SHARE_ROUNDING = _("Each player’s share")
POIGNEE_TO = _("A poignée counts")
POIGNEE_TAKERS = {
    "winners": _("for the winning side"),
    "holder": _("for or against its holder alone"),
}
AFTER_PASSED = _("After a passed deal")
NEXT_DEALERS = {
    "next_dealer": _("the next player deals"),
    "same_dealer": _("the same player deals"),
}


def statements(rules: TarotRules) -> Statements:
    yield CONTRACTS["pousse"], "pousse" in rules.contracts
    for key, value in rules.offered:
        names = {"contract": CONTRACTS[key]}
        yield gettext("%(contract)s, base") % names, str(value.base)
        yield gettext("%(contract)s, multiplier") % names, str(value.multiplier)
    yield ROUNDING, str(ROUNDINGS[rules.rounding])
    yield SHARE_ROUNDING, str(ROUNDINGS[rules.share_rounding])
    yield AFTER_PASSED, str(NEXT_DEALERS[rules.after_passed])
    yield PETIT_AU_BOUT, str(rules.petit_au_bout)
    for size, points in zip(POIGNEE_SIZES, rules.poignees, strict=True):
        yield POIGNEE_LINES[size], str(points)
    yield POIGNEE_TO, str(POIGNEE_TAKERS[rules.poignee_to])
    for case, points in vars(rules.chelem).items():
        yield CHELEM_LINES[f"chelem_{case}"], str(points)
    yield MISERES, bool(rules.misere)
    if rules.misere:
        yield MISERE_VALUE, str(rules.misere)


def sections(players: int) -> list[Section]:
    pousse = Switch(
        "with_pousse",
        gettext("Play the pousse"),
        gettext("A bid between prise and garde. The multipliers are then often 1, 2, 4, 8 and 12."),
        [_contract("pousse")],
    )
    misere = Switch(
        "with_misere",
        gettext("Play misères"),
        gettext("A hand with no trump, or no court card, is paid by every other player."),
        [Number("misere", MISERE_VALUE)],
    )
    rounding = OneOf(
        "rounding",
        ROUNDING,
        gettext("Rounded before multiplying. Halves are rounded up."),
        ROUNDINGS,
    )
    share_rounding = OneOf(
        "share_rounding",
        SHARE_ROUNDING,
        gettext("Rounded once every bonus is in: 62 becomes 60, and −35 becomes −40."),
        ROUNDINGS,
    )
    after_passed = OneOf(
        "after_passed",
        AFTER_PASSED,
        gettext("When all pass, or on a petit sec. A dealer who sits out always deals again."),
        NEXT_DEALERS,
    )
    petit = Number("petit_au_bout", PETIT_AU_BOUT, gettext("Multiplied like the contract."))
    poignees = [
        Number(f"poignees.{index}", POIGNEE_LINES[size]) for index, size in enumerate(POIGNEE_SIZES)
    ]
    poignee_to = OneOf(
        "poignee_to",
        POIGNEE_TO,
        gettext("Alone, the holder is paid by every other player after a win, and else pays them."),
        POIGNEE_TAKERS,
    )
    chelems = [
        Number(f"chelem.{line.removeprefix('chelem_')}", label)
        for line, label in CHELEM_LINES.items()
    ]
    return [
        Section(
            gettext("Contracts"),
            [*(_contract(key) for key in CONTRACTS if key != "pousse"), pousse],
            gettext(
                "A deal is worth (base + margin) × multiplier. For flat values such as "
                "20, 40, 80 and 160, type them as bases with a multiplier of 1."
            ),
        ),
        Section(gettext("Rounding"), [rounding, share_rounding]),
        Section(gettext("Dealing"), [after_passed]),
        Section(gettext("Bonuses"), [petit, *poignees, poignee_to, misere]),
        Section(
            gettext("Chelem"),
            chelems,
            gettext("The attack gains the first two and loses the last two."),
        ),
    ]


def to_form(rules: Json, players: int) -> Json:
    contracts = rules["contracts"]
    usual_pousse = {"base": contracts["prise"]["base"], "multiplier": POUSSE_MULTIPLIERS["pousse"]}
    return shapes.merged(
        rules,
        {
            "with_pousse": "pousse" in contracts,
            "contracts": {"pousse": contracts.get("pousse", usual_pousse)},
            "with_misere": bool(rules["misere"]),
            "misere": rules["misere"] or USUAL_MISERE,
        },
    )


def from_form(values: Json) -> Json:
    if not values.pop("with_pousse"):
        del values["contracts"]["pousse"]
    if values.pop("with_misere"):
        # Zero would switch them off behind a ticked box.
        refuse_any(check_value("misere", values["misere"], low=1))
    else:
        values["misere"] = 0
    return values


def _contract(key: str) -> Row:
    base = Number(f"contracts.{key}.base", gettext("Base"))
    return Row(CONTRACTS[key], [base, Number(f"contracts.{key}.multiplier", gettext("Multiplier"))])


HOUSE_RULES = HouseRules(statements, sections, to_form, from_form)
