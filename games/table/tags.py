"""Tags and filters for a session's sheet, and for the parts of it that other pages include."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.table.modules import sheet_modules
from games.table.reads.recap import as_text

register = template.Library()
register.filter("results_text", as_text)


@register.simple_tag
def preload_modules(game: str) -> SafeString:
    """Without this, each level of imports waits for the one before."""
    addresses = ([static(name)] for name in sheet_modules(game))
    return format_html_join("", '<link rel="modulepreload" href="{}">', addresses)
