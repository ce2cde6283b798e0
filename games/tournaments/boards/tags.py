"""Filters for the templates that draw a board."""

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.tournaments.boards.board import Cell, figure, on_paper
from games.tournaments.boards.wall import wall_of

register = template.Library()
register.filter(figure)
register.filter(on_paper)
register.filter(wall_of)


@register.filter
def cell(shown: Cell, signed: bool) -> str:
    text = figure(shown.points, signed)
    if not shown.struck:
        return text
    # Screen readers do not say that text is struck out.
    return format_html('<s>{}</s><span class="unseen"> {}</span>', text, _("(does not count)"))
