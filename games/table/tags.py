"""Tags and filters for a session's sheet, and for the parts of it that other pages include."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.rules import GAMES
from games.table.modules import sheet_modules
from games.table.reads.recap import as_text

SHEET_STYLES = ("sheet", "entry", "games/poker_joker", "tournament-sheet", "news")
LATER = ("js/table/sheet/later.js", "js/web/live.js", "django_htmx/htmx-2.min.js")

register = template.Library()
register.filter("results_text", as_text)


@register.simple_tag
def preload_modules(game: str) -> SafeString:
    """Without this, each level of imports waits for the one before."""
    addresses = ([static(name)] for name in sheet_modules(game))
    return format_html_join("", '<link rel="modulepreload" href="{}">', addresses)


@register.simple_tag
def sheet_files() -> str:
    """Those of every game, with spaces between them."""
    styles = [f"css/{name}.css" for name in SHEET_STYLES]
    modules = [name for game in GAMES for name in sheet_modules(game)]
    return " ".join(map(static, dict.fromkeys([*styles, *modules, *LATER])))
