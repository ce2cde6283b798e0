from django.utils.translation import gettext as _

from games import shapes
from games.forms.house_rules.controls import Number, OneOf, Row, Section, Switch
from games.rules.checks import check_value
from games.rules.game import Json
from games.rules.outcome import refuse_any
from games.rules.tarot import POUSSE_MULTIPLIERS, USUAL_MISERE
from games.rules.tarot.deal import POIGNEE_SIZES
from games.wording import tarot
from games.wording.house_rules import tarot as words


def sections(players: int) -> list[Section]:
    pousse = Switch(
        "with_pousse",
        _("Play the pousse"),
        _("A bid between prise and garde. The multipliers are then often 1, 2, 4, 8 and 12."),
        [_contract("pousse")],
    )
    misere = Switch(
        "with_misere",
        _("Play misères"),
        _("A hand with no trump, or no court card, is paid by every other player."),
        [Number("misere", words.MISERE_VALUE)],
    )
    rounding = OneOf("rounding", words.ROUNDING, _("Halves are rounded up."), words.ROUNDINGS)
    petit = Number("petit_au_bout", words.PETIT_AU_BOUT, _("Multiplied like the contract."))
    poignees = [
        Number(f"poignees.{index}", tarot.POIGNEE_LINES[size])
        for index, size in enumerate(POIGNEE_SIZES)
    ]
    chelems = [
        Number(f"chelem.{line.removeprefix('chelem_')}", label)
        for line, label in tarot.CHELEM_LINES.items()
    ]
    return [
        Section(
            _("Contracts"),
            [*(_contract(key) for key in tarot.CONTRACTS if key != "pousse"), pousse, rounding],
            _(
                "A deal is worth (base + margin) × multiplier. For flat values such as "
                "20, 40, 80 and 160, type them as bases with a multiplier of 1."
            ),
        ),
        Section(_("Bonuses"), [petit, *poignees, misere]),
        Section(_("Chelem"), chelems, _("The attack gains the first two and loses the last two.")),
    ]


def spread(rules: Json, players: int) -> Json:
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


def gathered(values: Json) -> Json:
    if not values.pop("with_pousse"):
        del values["contracts"]["pousse"]
    if values.pop("with_misere"):
        # Zero would switch them off behind a ticked box.
        refuse_any(check_value("misere", values["misere"], low=1))
    else:
        values["misere"] = 0
    return values


def _contract(key: str) -> Row:
    base = Number(f"contracts.{key}.base", _("Base"))
    return Row(tarot.CONTRACTS[key], [base, Number(f"contracts.{key}.multiplier", _("Multiplier"))])
