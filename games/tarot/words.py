from collections.abc import Iterator, Sequence

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.base.numbers import plain
from games.base.words import Caption, GameWords
from games.rules.outcome import Line, Settlement
from games.rules.tarot.deal import PLAYERS_WITH_PARTNER, PassedDeal, TarotDeal

CONTRACTS = {
    "prise": _("Prise"),
    "pousse": _("Pousse"),
    "garde": _("Garde"),
    "garde_sans": _("Garde sans"),
    "garde_contre": _("Garde contre"),
}
SIDES = {"attack": _("Attack"), "defence": _("Defence")}
POIGNEES = {"simple": _("Simple"), "double": _("Double"), "triple": _("Triple")}
PASSED = {"all_passed": _("All passed"), "petit_sec": _("Petit sec")}

POIGNEE_LINES = {
    "simple": _("Simple poignée"),
    "double": _("Double poignée"),
    "triple": _("Triple poignée"),
}
_PETIT_LINES = {
    "attack": _("Petit au bout for the attack"),
    "defence": _("Petit au bout for the defence"),
}
CHELEM_LINES = {
    "chelem_announced": _("Chelem announced and made"),
    "chelem_made": _("Chelem made, not announced"),
    "chelem_failed": _("Chelem announced, not made"),
    "chelem_defence": _("Chelem made by the defence"),
}
_BONUSES = {"petit_au_bout": _("petit"), "poignee": _("poignée")}
_APART = {"own_poignee": _("poignée"), "misere": _("misère")}  # no part of the share

# All that a caption is made of. static/js/games/tarot/deal.js puts the same parts together.
CAPTION = {
    **CONTRACTS,
    **PASSED,
    "alone": _("%(taker)s alone"),
    "just_made": _("just made"),
    "made": _("made by %(margin)s"),
    "down": _("down %(margin)s"),
    "petit_attack": _("attack’s petit au bout"),
    "petit_defence": _("defence’s petit au bout"),
    "simple": _("simple poignée"),
    "double": _("double poignée"),
    "triple": _("triple poignée"),
    "misere": _("misère"),
    "chelem_announced": _("chelem announced and made"),
    "chelem_made": _("unannounced chelem"),
    "chelem_failed": _("failed chelem"),
    "chelem_defence": _("defence’s chelem"),
}


class TarotWords(GameWords):
    name = _("Tarot")
    tagline = _("3 to 7 players")
    sits_out = pgettext_lazy("tarot", "sits out")
    sitting_out = pgettext_lazy("tarot", "Sitting out")
    sums_to_zero = True
    presets = {"fft": _("FFT"), "fft_misere_pousse": _("FFT with misères and pousse")}
    problems = {
        "no_partner": _("Only at five players does the taker have a partner."),
        "poignee_holder": _("Say who showed this poignée: at this table it counts for its holder."),
        "misere_off": _("Misères are not in the table’s rules."),
        "piles_disagree": _(
            "The two piles come to %(total)s points, and the pack has 91. Keep only one of them."
        ),
        "points_step": _("Card points are whole or end in a half."),
        "half_point": _("A half point at four players: was the Excuse exchanged for a low card?"),
        "points_for_bouts": _("With these bouts, the attack has %(low)s to %(high)s points."),
        "petit_without_bout": _("This side holds no bout, so it cannot have the petit au bout."),
        "too_many_trumps": _("These poignées take %(trumps)s trumps, and there are only 22."),
        "chelem_points": _("A chelem is 91 points with 3 bouts, or 87 with 2."),
        "chelem_not_marked": _(
            "These are a chelem’s points, but the chelem counts as not made. "
            "If the attack won every trick, choose “Announced and made”."
        ),
        "garde_contre_chelem_points": _(
            "On a garde contre, a chelem is %(low)s to %(high)s points."
        ),
        "defence_chelem_points": _(
            "After a chelem by the defence, the attack has %(high)s points at most."
        ),
    }

    def title(self, playing: int) -> str:
        return gettext("Tarot for %(playing)s") % {"playing": playing}

    def caption(self, deal: TarotDeal | PassedDeal, names: Sequence[str]) -> Caption:
        if isinstance(deal, PassedDeal):
            return Caption("", str(PASSED[deal.passed]))
        lead = names[deal.taker]
        if deal.ally is not None:
            lead += f" + {names[deal.ally]}"
        elif len(names) == PLAYERS_WITH_PARTNER:
            lead = str(CAPTION["alone"]) % {"taker": lead}
        parts = [str(CONTRACTS[deal.contract]), _result(deal.made, deal.margin)]
        parts += _bonuses(deal, names)
        return Caption(lead, " · ".join(parts), "won" if deal.made else "lost")

    def details(self, deal: TarotDeal | PassedDeal, names: Sequence[str]) -> str:
        if isinstance(deal, PassedDeal):
            return ""
        return ngettext(
            "%(points)s points with %(bouts)s bout, for %(target)s needed",
            "%(points)s points with %(bouts)s bouts, for %(target)s needed",
            deal.bouts,
        ) % {"points": plain(deal.points), "bouts": deal.bouts, "target": deal.target}

    def line(self, line: Line, names: Sequence[str]) -> str:
        params = line.params
        match line.code:
            case "contract":
                result = _result(params["made"], params["exact_margin"])
                return f"{CONTRACTS[params['contract']]}, {result} · {_contract_formula(line)}"
            case "petit_au_bout":
                return (
                    f"{_PETIT_LINES[params['side']]} · {params['value']} × {params['multiplier']}"
                )
            case "poignee":
                return str(POIGNEE_LINES[params["size"]])
            case "own_poignee":
                text = (
                    gettext("%(name)s, %(poignee)s: %(each)s to each")
                    if params["each"] < 0
                    else gettext("%(name)s, %(poignee)s: %(each)s from each")
                )
                name, poignee = names[params["seat"]], CAPTION[params["size"]]
                return text % {"name": name, "poignee": poignee, "each": abs(params["each"])}
            case "share_rounding":
                text = gettext("%(exact)s rounded to the nearest %(step)s")
                return text % {"exact": plain(params["exact"]), "step": params["step"]}
            case "share":
                text = gettext("One share (the taker has %(shares)s)")
                return text % {"shares": params["taker_shares"]}
            case "misere":
                text = gettext("%(name)s, misère: %(each)s from each")
                return text % {"name": names[params["seat"]], "each": params["each"]}
            case _:
                return str(CHELEM_LINES[line.code])

    def first_step(self, deal: TarotDeal) -> tuple[str, int]:
        text = gettext("Points won less points needed") + f" · {plain(deal.points)} − {deal.target}"
        if deal.half_points % 2:
            text += " · " + gettext("the half point goes to the winners")
        return text, deal.margin if deal.made else -deal.margin

    def headline(self, deal: TarotDeal) -> Caption:
        result = _result(deal.made, deal.margin).capitalize()
        return Caption("", result, "won" if deal.made else "lost")

    def summary(self, deal: TarotDeal, settlement: Settlement) -> str:
        contract, *others = settlement.lines
        text = _contract_formula(contract)
        for line in others:
            # Seen from the winning side, as players work it out.
            amount = line.amount if deal.made else -line.amount
            if line.code == "share_rounding":
                exact = line.params["exact"] if deal.made else -line.params["exact"]
                text += f" = {plain(exact)}"
            elif line.code == "share":
                rounded = any(other.code == "share_rounding" for other in others)
                text += f" {'≈' if rounded else '='} {plain(amount)}"
            elif line.code in _APART:
                text += f" · {_APART[line.code]} {abs(line.params['each'])}"
            else:
                bonus = _BONUSES.get(line.code, gettext("chelem"))
                text += f" {'−' if amount < 0 else '+'} {bonus} {abs(amount)}"
        return text


def _result(made: bool, margin: int) -> str:
    key = "down" if not made else "made" if margin else "just_made"
    return str(CAPTION[key]) % {"margin": margin}


def _contract_formula(line: Line) -> str:
    return "({base} + {margin}) × {multiplier}".format_map(line.params)


def _bonuses(deal: TarotDeal, names: Sequence[str]) -> Iterator[str]:
    if deal.petit_au_bout:
        yield str(CAPTION[f"petit_{deal.petit_au_bout}"])
    for poignee in deal.poignees:
        yield str(CAPTION[poignee.size]) + ("" if poignee.by is None else f" ({names[poignee.by]})")
    if deal.chelem_by == "attack":
        yield str(CAPTION["chelem_announced" if deal.chelem_announced else "chelem_made"])
    elif deal.chelem_announced:
        yield str(CAPTION["chelem_failed"])
    if deal.chelem_by == "defence":
        yield str(CAPTION["chelem_defence"])
    for seat in deal.miseres:
        yield f"{CAPTION['misere']} ({names[seat]})"
