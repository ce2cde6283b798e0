"""The links that give access, and what is remembered of those who use them."""

import secrets

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.groups import Group
from games.models.sessions import Session
from games.models.tournaments import Tournament


class Role(models.TextChoices):
    VIEW = "view"
    PLAY = "play"  # a tournament's table, for its players: deals only, until the table closes
    EDIT = "edit"  # for a group's members: everything but deleting, moving and replacing links
    SCORE = "score"

    VIEW_GROUP = "view_group"
    MEMBER_GROUP = "member_group"
    RUN_GROUP = "run_group"

    VIEW_TOURNAMENT = "view_tournament"
    PLAY_TOURNAMENT = "play_tournament"
    RUN_TOURNAMENT = "run_tournament"


# Weakest first: each role can do all that the ones before it can.
SESSION_ROLES = (Role.VIEW, Role.PLAY, Role.EDIT, Role.SCORE)
GROUP_ROLES = (Role.VIEW_GROUP, Role.MEMBER_GROUP, Role.RUN_GROUP)
TOURNAMENT_ROLES = (Role.VIEW_TOURNAMENT, Role.PLAY_TOURNAMENT, Role.RUN_TOURNAMENT)


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Link(models.Model):
    secret = models.CharField(max_length=64, unique=True, default=new_secret)
    role = models.CharField(max_length=20, choices=Role)
    session = models.ForeignKey(Session, models.CASCADE, null=True, related_name="links")
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="links")
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="links")
    # In a rematch: the link whose holders are offered this one.
    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="children")
    revoked_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=[target, "role"], condition=Q(revoked_at=None), name=f"one_{target}_link"
            )
            for target in ("session", "group", "tournament")
        ]

    def __str__(self) -> str:
        return self.role

    @property
    def target(self) -> Session | Group | Tournament:
        target = self.session or self.group or self.tournament
        assert target
        return target

    @property
    def strength(self) -> int:
        """To compare with another link to the same session, group or tournament."""
        return (*SESSION_ROLES, *GROUP_ROLES, *TOURNAMENT_ROLES).index(Role(self.role))

    def allows(self, role: Role) -> bool:
        ladders = (SESSION_ROLES, GROUP_ROLES, TOURNAMENT_ROLES)
        return any(self.role in roles[roles.index(role) :] for roles in ladders if role in roles)


class Visit(models.Model):
    """A link that a browser has opened, for its home page."""

    device = models.CharField(max_length=64)
    link = models.ForeignKey(Link, models.CASCADE, related_name="visits")
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "link"], name="one_visit_a_link")]

    def __str__(self) -> str:
        return str(self.seen_at)


class Creation(models.Model):
    """Counts toward an address's rate limit, in the database so that all workers share it."""

    address = models.CharField(max_length=64, db_index=True)
    made_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return str(self.made_at)


class Submission(models.Model):
    """A request that created something, kept so that sending it again creates nothing more."""

    digest = models.CharField(max_length=64, unique=True)  # of a key that only its sender knows
    link = models.ForeignKey(Link, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return self.digest
