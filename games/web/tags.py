"""Filters and tags that every template has."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.base import numbers
from games.models import Role
from games.parsing.short_names import short_names
from games.rules import GAMES
from games.web.captions import words_for
from games.web.colours import player_colour

register = template.Library()

register.filter(numbers.signed)
register.filter(numbers.signed_mean)
register.filter(numbers.plain)
register.filter(numbers.tone)
register.filter(numbers.ordinal)
register.filter(player_colour)

# Strokes on a 24 × 24 grid.
ICONS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "up": "M5 15l7-7 7 7",
    "down": "M5 9l7 7 7-7",
    "close": "M6 6l12 12M18 6L6 18",
    "plus": "M12 5v14M5 12h14",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "download": "M12 4v11M8 11l4 4 4-4M5 20h14",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "erase": "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "fullscreen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "sun": "M8 12a4 4 0 108 0 4 4 0 10-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2"
    "M5 19l2-2M17 7l2-2",
    "cup": "M7 4h10v6a5 5 0 01-10 0zM7 6H4v1a4 4 0 003 4M17 6h3v1a4 4 0 01-3 4M12 15v5M8 20h8",
    "players": "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20a6 6 0 0112 0M16 5a3 3 0 010 6M18 15a6 6 0 013 5",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "book": "M12 7Q9 4 3 5v13q6-1 9 2 3-3 9-2V5q-6-1-9 2v13",
    "clock": "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2",
    "chart": "M4 4v16h16M8 15l4-5 3 2 5-6",
    "screen": "M3 5h18v11H3zM8 20h8",
    "coin": "M18 7a7 7 0 100 10M4 10h9M4 14h9",
    "picture": "M4 4h16v16H4zM4 17l5-6 5 6 2-2 4 4M15 9h.1",
    "print": "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
    "home": "M4 11l8-7 8 7v9H4z",
    "calculator": "M5 3h14v18H5zM9 7h6M9 12h.1M15 12h.1M9 16h.1M15 16h.1",
    "flag": "M5 21V4h14l-3 5 3 5H5",
    "globe": "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3q-7 9 0 18 7-9 0-18",
}


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', ICONS[name]
    )


@register.inclusion_tag("web/preview.html", takes_context=True)
def link_preview(
    context: template.Context, title: str, description: str, image: str = ""
) -> dict[str, Any]:
    """Only for a viewing link, so that nothing invites people to post a stronger one."""
    path = image or static("icons/icon-512.png")
    origin = settings.PUBLIC_URL or context["request"].build_absolute_uri("/").rstrip("/")
    viewing = (Role.VIEW, Role.VIEW_GROUP, Role.VIEW_TOURNAMENT)
    return {
        "is_viewing_link": context["access"].link.role in viewing,
        "title": title,
        "description": description,
        "image": origin + path,
    }


@register.filter
def short(name: str, names: Sequence[str]) -> str:
    """The name, shortened so that it cannot be taken for another of `names`."""
    return dict(zip(names, short_names(names), strict=True)).get(name, name)


@register.filter
def listed(names: list[str]) -> str:
    return get_text_list(names, _("and"))


@register.filter
def game_name(key: str) -> str:
    return str(words_for(GAMES[key]).name)
