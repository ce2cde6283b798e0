"""What is stored. docs/contributors/architecture.md explains how the tables fit together."""

from games.models.groups import Group, Player, restorable_since
from games.models.imports import Import, Imported
from games.models.links import (
    GROUP_ROLES,
    SESSION_ROLES,
    TOURNAMENT_ROLES,
    Creation,
    Link,
    Role,
    Submission,
    Visit,
    new_secret,
)
from games.models.sessions import Change, Deal, Participant, Score, Session
from games.models.tournaments import (
    Entrant,
    LateDeal,
    Leftover,
    Penalty,
    Round,
    RoundScore,
    Seating,
    Tournament,
    TournamentChange,
    TournamentTable,
)

__all__ = [
    "GROUP_ROLES",
    "SESSION_ROLES",
    "TOURNAMENT_ROLES",
    "Change",
    "Creation",
    "Deal",
    "Entrant",
    "Group",
    "Import",
    "Imported",
    "LateDeal",
    "Leftover",
    "Link",
    "Participant",
    "Penalty",
    "Player",
    "Role",
    "Round",
    "RoundScore",
    "Score",
    "Seating",
    "Session",
    "Submission",
    "Tournament",
    "TournamentChange",
    "TournamentTable",
    "Visit",
    "new_secret",
    "restorable_since",
]
