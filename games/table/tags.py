"""Filters for the parts of a session that other features' pages include."""

from django import template

from games.table.reads.recap import as_text

register = template.Library()
register.filter("results_text", as_text)
