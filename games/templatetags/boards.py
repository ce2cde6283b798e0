"""Filters for the templates that draw a board."""

from django import template

from games.tournaments.wall import wall_of

register = template.Library()
register.filter(wall_of)
