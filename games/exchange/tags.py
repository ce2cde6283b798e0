"""The import that a group's home page offers to undo."""

from django import template

from games.exchange.reads import just_made

register = template.Library()
register.filter("latest_import", just_made)
