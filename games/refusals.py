"""Kinds of refusal that any feature raises. web/statuses.py gives each its HTTP status."""

from games.rules.outcome import Refused


class Unknown(Refused):
    """The request names something that does not exist, such as a deal or a round."""


class TooLarge(Refused):
    """More was sent than a request may hold."""
