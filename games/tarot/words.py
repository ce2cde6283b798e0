from collections.abc import Iterator, Sequence

from django.utils.translation import gettext, ngettext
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


class TarotWords(GameWords):
    name = _("Tarot")
    tagline = _("3 to 7 players")
    presets = {"fft": _("FFT"), "fft_misere_pousse": _("FFT with misères and pousse")}
    problems = {
        "no_partner": _("Only at five players does the taker have a partner."),
        "misere_off": _("Misères are not in the table’s rules."),
        "piles_disagree": _("The two piles must come to 91 points. Enter only one of them."),
        "points_step": _("Card points are whole or end in a half."),
        "half_point": _("A half point at four players: was the Excuse exchanged for a low card?"),
        "points_for_bouts": _("With these bouts, the attack has %(low)s to %(high)s points."),
        "petit_without_bout": _("This side holds no bout, so it cannot have the petit au bout."),
        "too_many_trumps": _("These poignées take %(trumps)s trumps, and there are only 22."),
        "chelem_points": _("A chelem is 91 points with 3 bouts, or 87 with 2."),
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
            lead = gettext("%(taker)s alone") % {"taker": lead}
        parts = [str(CONTRACTS[deal.contract]), _result(deal.made, deal.margin), *_extras(deal)]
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
            case "share":
                text = gettext("One share (the taker has %(shares)s)")
                return text % {"shares": params["taker_shares"]}
            case "misere":
                text = gettext("%(name)s, misère: %(each)s from each")
                return text % {"name": names[params["seat"]], "each": params["each"]}
            case _:
                return str(CHELEM_LINES[line.code])

    def summary(self, settlement: Settlement) -> list[str]:
        if not settlement.lines:
            return []
        contract, *others = settlement.lines
        made = contract.params["made"]
        text = f"{_result(made, contract.params['exact_margin']).capitalize()} · "
        text += _contract_formula(contract)
        for line in others:
            # Seen from the winning side, as players work it out.
            amount = line.amount if made else -line.amount
            if line.code == "share":
                text += f" = {plain(amount)}"
            elif line.code == "misere":
                text += " · " + gettext("misère") + f" {line.params['each']}"
            else:
                bonus = _BONUSES.get(line.code, gettext("chelem"))
                text += f" {'−' if amount < 0 else '+'} {bonus} {abs(amount)}"
        return [text]


def _result(made: bool, margin: int) -> str:
    if made and not margin:
        return gettext("just made")
    text = gettext("made by %(margin)s") if made else gettext("down %(margin)s")
    return text % {"margin": margin}


def _contract_formula(line: Line) -> str:
    return "({base} + {margin}) × {multiplier}".format_map(line.params)


def _extras(deal: TarotDeal) -> Iterator[str]:
    if deal.petit_au_bout:
        yield gettext("petit au bout")
    if deal.poignees:
        yield gettext("poignée") + (f" × {len(deal.poignees)}" if deal.poignees[1:] else "")
    if deal.chelem_by or deal.chelem_announced:
        yield gettext("chelem") if deal.chelem_by else gettext("failed chelem")
    if deal.miseres:
        yield gettext("misère")
