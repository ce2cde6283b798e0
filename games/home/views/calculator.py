"""Settles one Tarot deal with no session. The deal is in the address, so it can be shared."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.parsing import shapes, text
from games.rules.game import Json
from games.rules.outcome import Refused, within
from games.rules.tarot import Tarot
from games.table.forms import verdicts
from games.table.reads.arithmetic import Explained
from games.tarot.deal_form import TarotForm, chelem_field
from games.web.requests import is_scripted

GAME = Tarot()
PARTNER = 1
ROLES = {"taker": _("Taker"), "partner": _("Partner"), "defender": _("Each defender")}


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    data = request.GET.copy()
    # Links shared from release 1.0 give the chelem as two parameters.
    announced, by = data.pop("chelem_announced", [""])[0], data.pop("chelem_by", [""])[0]
    if chelem := chelem_field(bool(announced), by):
        data["chelem"] = chelem
    players = text.one_of(data.get("players"), GAME.sizes) or GAME.usual_size
    data["taker"], data["players"] = "0", str(players)
    form = TarotForm(GAME.standard_rules, dict.fromkeys(range(players), ""), range(players), data)
    try:
        verdict = verdicts.settled(form, _explained(form, players))
    except Refused as refusal:
        verdict = verdicts.unfinished(form, refusal.problems)
    partner = form.row("partner", [(PARTNER, _("With a partner"), ""), (0, _("Alone"), "")])
    size_row = form.row(
        "players", ((size, str(size), "") for size in GAME.sizes), label=_("Players")
    )
    context = {"form": form, "verdict": verdict, "sizes": size_row, "partner": partner}
    template = "table/entry/verdict.html" if is_scripted(request) else "home/calculator.html"
    return render(request, template, context | {"players": players, "scoring": _scoring()})


def _explained(form: TarotForm, players: int) -> Explained:
    """With one score for each role, since the defenders all have the same."""
    facts = form.facts()
    with within("deal"):
        deal = shapes.read_deal(GAME, facts)
        settlement = GAME.settle(deal, form.rules, players)
    roles = {0: "taker", deal.ally: "partner"}
    names = [str(ROLES[roles.get(seat, "defender")]) for seat in range(players)]
    by_role = dict(zip(names, settlement.scores, strict=True))
    settlement = replace(settlement, scores=tuple(by_role.values()))
    return Explained(GAME, form.rules, deal, names, settlement, short_names=list(by_role))


def _scoring() -> Json:
    """What the page needs to score a deal with no network."""
    return {"rules": shapes.written_out(GAME.standard_rules), "names": ROLES}
