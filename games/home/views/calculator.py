"""Settles one Tarot deal with no session. The deal is in the address, so it can be shared."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.parsing import shapes, text
from games.rules.game import Json
from games.rules.outcome import Refused, within
from games.rules.tarot import Tarot
from games.table.forms import verdicts
from games.table.reads.arithmetic import Explained
from games.tarot.deal_form import TarotForm
from games.web.requests import is_scripted

GAME = Tarot()
PARTNER = 1


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    players = text.one_of(request.GET.get("players"), GAME.sizes) or GAME.usual_size
    data = request.GET.copy()
    data["taker"], data["players"] = "0", str(players)
    names = [_("Taker"), *[_("Defender")] * (players - 1)]
    form = TarotForm(GAME.standard_rules, dict(enumerate(names)), range(players), data)
    try:
        facts = form.facts()
        with within("deal"):
            deal = shapes.read_deal(GAME, facts)
            settlement = GAME.settle(deal, form.rules, players)
        if form.has_partner and data.get("partner") == str(PARTNER):
            names[PARTNER] = _("Partner")
        verdict = verdicts.settled(form, Explained(GAME, form.rules, deal, names, settlement))
    except Refused as refusal:
        verdict = verdicts.unfinished(form, refusal.problems)
    partner = form.row("partner", [(PARTNER, _("With a partner"), ""), (0, _("Alone"), "")])
    size_row = form.row(
        "players", ((size, str(size), "") for size in GAME.sizes), label=_("Players")
    )
    context = {"form": form, "verdict": verdict, "sizes": size_row, "partner": partner}
    template = "table/entry/verdict.html" if is_scripted(request) else "home/calculator.html"
    return render(request, template, context | {"players": players, "scoring": _scoring()})


def _scoring() -> Json:
    """What the page needs to score a deal with no network."""
    names = {"taker": _("Taker"), "partner": _("Partner"), "defender": _("Defender")}
    return {"rules": shapes.written_out(GAME.standard_rules), "names": names}
