"""Draws the sheet: whole, the parts that change, or blank for a phone with no network."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse

from games import limits
from games.ledger.document import api_document
from games.links import held
from games.links.access import SessionAccess
from games.links.services import links
from games.links.visitor import device_of
from games.models import Change, Role
from games.parsing import shapes
from games.registry import definition_of
from games.rules import AnyGame
from games.rules.free_scores import MAX_FREE_SCORE
from games.table.forms.entry import EntryForm, table_rows
from games.table.forms.free_scores import FreeScoresForm
from games.table.reads import sheet as queries
from games.table.reads.evenings import is_tonight
from games.table.reads.recap import in_brief
from games.table.reads.rows import caption_of, rows, with_warnings
from games.table.reads.series import series_of
from games.table.sentences.questions import start_problems
from games.table.sentences.sheet import scorer_words, viewer_words
from games.web.captions import words_for
from games.web.requests import is_scripted, number_asked

# static/js/table/sheet/drawing.js has the same two.
ROWS_AT_FIRST = 28
ROWS_MORE = 100


def header_context(access: SessionAccess) -> dict[str, Any]:
    ledger = access.ledger
    return {
        "access": access,
        "sheet_url": access.url(),
        "session": access.session,
        "ledger": ledger,
        "words": words_for(ledger.game),
        "columns": ledger.columns,
        "column_count": min(len(ledger.columns), queries.MOST_COLUMNS),
        "turn": ledger.next_turn,
        "marked_dealer": str(queries.Prompt(ledger).marked_dealer),
        "finished": bool(access.session.finished_at),
    }


def render_sheet(
    request: HttpRequest, access: SessionAccess, undoable: Change | None = None, refusal: str = ""
) -> HttpResponse:
    """An open sheet asks what has changed `since` its revision, and gets only those parts.

    A scorer's phone draws the deals itself, so it gets them as data. It names the `shape` of its
    form, and gets the form and the drawn parts again only when the players or the rules change.
    """
    ledger, session = access.ledger, access.session
    is_refresh = is_scripted(request) and ("since" in request.GET or "from" in request.GET)
    is_scorer = access.link.allows(Role.PLAY)
    shape = queries.form_shape(ledger)
    needs_only_data = is_refresh and is_scorer and request.GET.get("shape") == shape
    latest = max(1, len(ledger.deals) - ROWS_AT_FIRST + 1)
    first = min(number_asked(request, "from") or latest, latest)
    shown = ledger.deals[first - 1 :][::-1]
    doubts = with_warnings(ledger, shown)
    context = header_context(access) | {
        "title": queries.heading(ledger),
        "is_past": not is_tonight(session),
        "house_rules": queries.has_house_rules(ledger),
        "rules_url": access.url("session_rule_book"),
        "game_template": f"games/{ledger.game.key}/sheet.html",
        "rematch": links.rematch_offered(access.link),
        "poll_url": access.url("poll"),
        "live_url": f"{access.url()}?from={first}" if first < latest else access.url(),
        "revision": session.revision,
        "can_score": access.can_score,
        "can_edit": access.can_edit,
        "game": ledger.game,
        "scripts_later": is_scorer,  # later.js brings them
        "undoable": undoable,
        "refusal": refusal,
        "series": series_of(ledger) if session.finished_at else None,
    }
    if not needs_only_data:
        context |= {
            "draws_deals": True,
            "rows": rows(ledger, shown, doubts, access.url()),
            "last_deal": shown and caption_of(ledger, shown[0]),
            "older": max(1, first - ROWS_MORE) if first > 1 else None,
            "prompt": queries.Prompt(ledger),
            **definition_of(ledger.game).sheet_context(ledger),
        }
    if is_scorer:
        context["page"] = {
            "id": session.uuid,
            "secret": access.secret,
            "title": context["title"],
            "scoring": _scoring_script(ledger.game),
            "canScore": access.can_score,
            "canEdit": access.can_edit,
            "doubts": doubts,
            "session": api_document(ledger, number_asked(request, "since") if is_refresh else None),
        }
        if not needs_only_data:
            context |= _form_context(access) | {"shape": shape}
    if is_refresh:
        return render(request, "table/sheet/changes.html", context)
    script_words = scorer_words(ledger.game, len(ledger.names)) if is_scorer else viewer_words()
    context |= {"script_words": script_words, "back_url": _back_url(request, access)}
    if not is_scorer:
        context |= {"in_brief": in_brief(ledger), "picture": access.url("recap_picture")}
    return render(request, "table/sheet/sheet.html", context)


def _back_url(request: HttpRequest, access: SessionAccess) -> str:
    """To the tournament, or to the club if this browser holds one of its links, or else home."""
    if access.session.is_fixed:
        return access.url("table_tournament")
    club = access.session.group.name and held.link_to_group(device_of(request), access.session)
    return reverse("session_group", args=[access.session.uuid]) if club else reverse("home")


def _form_context(access: SessionAccess) -> dict[str, Any]:
    entry_form = EntryForm.for_sheet(access.ledger)
    return {
        "entry_form": entry_form,
        "form": entry_form.deal,
        "free_form": entry_form.part(FreeScoresForm) if access.can_edit else None,
        "table_rows": table_rows(entry_form.deal),
        "preview_url": access.url("preview"),
    }


def render_blank_sheet(request: HttpRequest, game: AnyGame) -> HttpResponse:
    """With no players and no deals: the phone fills it in."""
    definition = definition_of(game)
    form = definition.deal_form.blank(game)
    page = {"scoring": _scoring_script(game), "canScore": True, "canEdit": True, "doubts": []}
    context = {
        "game": game,
        "title": definition.words.name,
        "words": definition.words,
        "game_template": f"games/{game.key}/sheet.html",
        "sheet_url": "/",
        "back_url": reverse("home"),
        "scripts_later": True,
        "can_score": True,
        "can_edit": True,
        "form": form,
        "free_form": FreeScoresForm.blank(game),
        "table_rows": table_rows(form),
        "page": page | {"offer": _offer(game)},
        "script_words": scorer_words(game, game.most_seated),
        **definition.sheet_context(None),
    }
    return render(request, "table/sheet/blank.html", context)


def _offer(game: AnyGame) -> dict[str, Any]:
    """What a phone needs to read the home page's form by itself."""
    counts = range(game.sizes[0], game.most_seated + 1)
    return {
        "game": game.key,
        "least": counts[0],
        "most": counts[-1],
        "mostPlaying": game.sizes[-1],
        "sitsOut": bool(game.most_sitting_out),
        "nameLength": limits.NAME_LENGTH,
        "problems": start_problems(game),
        "ends": {
            count: {
                "deals": (1, limits.DEALS_IN_SESSION),
                "rounds": (1, limits.DEALS_IN_SESSION // count),
                "score": (-MAX_FREE_SCORE, MAX_FREE_SCORE),
            }
            for count in counts
        },
        "presets": {
            count: {
                key: shapes.written_out(shapes.read_rules(game, rules))
                for key, rules in game.presets(count).items()
            }
            for count in counts
        },
    }


def _scoring_script(game: AnyGame) -> str:
    return static(f"js/games/{game.key}/scoring.js")
