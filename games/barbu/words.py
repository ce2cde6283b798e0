from collections.abc import Iterator, Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.base.numbers import ordinal
from games.base.words import Caption, GameWords, labelled, product
from games.rules.barbu.deal import COUNT_KEYS, SEAT_KEYS, BarbuDeal
from games.rules.outcome import Line

CONTRACTS = {
    "no_tricks": _("No tricks"),
    "no_hearts": _("No hearts"),
    "no_queens": _("No queens"),
    "barbu": _("The Barbu"),
    "last_two": _("Last two tricks"),
    "salade": _("The Salade"),
    "domino": _("The Domino"),
    "trumps": _("Trumps"),
}
SHORT_CONTRACTS = {
    "no_tricks": _("Tricks"),
    "no_hearts": _("Hearts"),
    "no_queens": _("Queens"),
    "barbu": _("Barbu"),
    "last_two": _("Last two"),
    "salade": _("Salade"),
    "domino": _("Domino"),
    "trumps": _("Trumps"),
}
FACTS = {
    "tricks": _("Tricks"),
    "hearts": _("Hearts"),
    "queens": _("Queens"),
    "ace_of_hearts": _("Ace of hearts"),
    "king_of_hearts": _("King of hearts"),
    "second_last_trick": _("Second-last trick"),
    "last_trick": _("Last trick"),
}
# All that a caption is made of. static/js/games/barbu/deal.js puts the same parts together.
CAPTION = {**CONTRACTS, "with_doubles": _("with doubles"), "with_redouble": _("with a redouble")}


class BarbuWords(GameWords):
    name = _("Barbu")
    tagline = _("3 to 7 players")
    presets = {"classic": _("Classic"), "club": _("Club, with doubles"), "32_cards": _("32 cards")}
    parts = {
        "tricks": SHORT_CONTRACTS["no_tricks"],
        "hearts": SHORT_CONTRACTS["no_hearts"],
        "ace_of_hearts": SHORT_CONTRACTS["no_hearts"],
        "queens": SHORT_CONTRACTS["no_queens"],
        "king_of_hearts": SHORT_CONTRACTS["barbu"],
        "second_last_trick": SHORT_CONTRACTS["last_two"],
        "last_trick": SHORT_CONTRACTS["last_two"],
        "domino": SHORT_CONTRACTS["domino"],
        "sweep": _("All taken"),
        "double": _("Doubles"),
    }
    problems = {
        "wrong_sum": _("These add up to %(found)s, and there are %(expected)s in play."),
        "not_in_contract": _("This contract does not count “%(field)s”."),
        "too_few_hearts": _("%(seat)s has too few hearts to hold this card."),
        "domino_order": _("Give each player one place."),
        "domino_values": _("The Domino needs a value for each of the %(players)s places."),
        "contract_list": _("Choose at least one contract, each only once."),
        "doubling_off": _("Doubles are not in the table’s rules."),
        "double_repeated": _("The same double is given twice."),
        "double_self": _("A player cannot double themselves."),
        "declarer_doubles": _("%(seat)s chose the contract, and so may only redouble."),
        "double_without_declarer": _("In this contract, only the declarer can be doubled."),
        "contract_played": _("%(seat)s has already chosen this contract in another deal."),
        "doubles_owed": _("%(seat)s had to double %(declarer)s on this deal."),
        "too_few_tricks_for_cards": _("%(seat)s has too few tricks for these hearts and queens."),
        "too_few_tricks_for_last": _("%(seat)s has too few tricks to have taken the last ones."),
    }

    def caption(self, deal: BarbuDeal, names: Sequence[str]) -> Caption:
        text = str(CONTRACTS[deal.contract])
        if deal.doubles:
            redoubled = any(double[::-1] in deal.doubles for double in deal.doubles)
            text += f" · {CAPTION['with_redouble' if redoubled else 'with_doubles']}"
        return Caption(names[deal.declarer], text)

    def details(self, deal: BarbuDeal, names: Sequence[str]) -> str:
        return " · ".join(_facts(deal, names))

    def line(self, line: Line, names: Sequence[str]) -> str:
        params, name = line.params, names[line.params["seat"]]
        if line.code == "double":
            text = (
                gettext("Double: %(payer)s pays %(name)s their difference of %(difference)s")
                if params["times"] == 1
                else gettext("Redouble: %(payer)s pays %(name)s 2 × %(difference)s")
            )
            return text % {**params, "name": name, "payer": names[params["payer"]]}
        if line.code == "sweep":
            return gettext("%(name)s took them all: the sign is reversed") % {"name": name}
        if line.code == "domino":
            return f"{name} · {ordinal(params['place'])}"
        text = f"{name} · {FACTS[line.code]}"
        return f"{text} {product(line)}" if "count" in params else text


def _facts(deal: BarbuDeal, names: Sequence[str]) -> Iterator[str]:
    for key in COUNT_KEYS:
        if counts := getattr(deal, key):
            yield f"{FACTS[key]} {'/'.join(map(str, counts))}"
    for key in SEAT_KEYS:
        if (seat := getattr(deal, key)) is not None:
            yield labelled(FACTS[key], names[seat])
    if deal.order:
        yield ", ".join(names[seat] for seat in deal.order)
    # Players speak in turn, the declarer last. Of two who doubled each other, the later redoubled.
    spoken = sorted(deal.doubles, key=lambda double: (double[0] - deal.declarer - 1) % len(names))
    for index, (by, against) in enumerate(spoken):
        text = (
            gettext("%(by)s redoubles %(against)s")
            if (against, by) in spoken[:index]
            else gettext("%(by)s doubles %(against)s")
        )
        yield text % {"by": names[by], "against": names[against]}
