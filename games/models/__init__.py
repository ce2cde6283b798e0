"""What is stored. docs/contributors/architecture.md explains how the tables fit together."""

from games.models.groups import Group, Player, restorable_since
from games.models.links import Creation, Link, Role, Submission, Visit, new_secret
from games.models.sessions import Change, Deal, Participant, Score, Session

# Released under this name.
undeletable_since = restorable_since

__all__ = [
    "Change",
    "Creation",
    "Deal",
    "Group",
    "Link",
    "Participant",
    "Player",
    "Role",
    "Score",
    "Session",
    "Submission",
    "Visit",
    "new_secret",
    "restorable_since",
]
