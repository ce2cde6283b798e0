"""How a game is played and scored, under a session's rules or the standard ones."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.home.reads.rule_book import EXAMPLE_NAMES, rule_book
from games.links.access import SessionAccess, needs
from games.models import Role
from games.parsing import shapes, text
from games.rules import GAMES
from games.table.sentences.house_rules import differences


@require_safe
@needs(Role.VIEW)
def session_rules(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    session, ledger = access.session, access.ledger
    names = ledger.names_of(session.seating[: session.playing])
    context = {"access": access, "house_rules": differences(ledger.game, {}, session.rules)}
    return render(
        request,
        f"games/{session.game}/rule_book.html",
        context | rule_book(ledger.game, ledger.rules, names),
    )


@require_safe
def standard_rules(request: HttpRequest, game: str) -> HttpResponse:
    chosen = GAMES[game]
    players = text.one_of(request.GET.get("players"), chosen.sizes) or chosen.usual_size
    rules = shapes.read_rules(chosen, chosen.first_preset(players))
    context = rule_book(chosen, rules, EXAMPLE_NAMES[:players])
    return render(request, f"games/{game}/rule_book.html", context)
