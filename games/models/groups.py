"""A group and its players."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone

from games import limits

if TYPE_CHECKING:
    from games.models.sessions import Deal, Session
    from games.models.tournaments import Tournament


def restorable_since() -> datetime:
    """What was deleted after this moment can still be brought back."""
    return timezone.now() - timedelta(days=limits.DAYS_TO_UNDELETE)


class Group(models.Model):
    """A club or a family. Sessions and tournaments started alone are held in an unnamed one."""

    name = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    usual_rules = models.JSONField(default=dict)  # by game
    season_month = models.PositiveSmallIntegerField(default=9)
    championship = models.JSONField(default=dict)  # how a season is ranked: clubs/statistics
    # The id of the running link that its organiser has put somewhere safe.
    kept_link = models.PositiveBigIntegerField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def viewing_secret(self) -> str | None:
        viewing = self.links.filter(role="view_group", revoked_at=None)
        return viewing.values_list("secret", flat=True).first()

    @property
    def live_sessions(self) -> "models.QuerySet[Session]":
        return self.sessions.filter(deleted_at=None)

    @property
    def plain_sessions(self) -> "models.QuerySet[Session]":
        """The live sessions that are not a tournament's tables."""
        return self.live_sessions.filter(tournament_table=None)

    @property
    def live_tournaments(self) -> "models.QuerySet[Tournament]":
        return self.tournaments.filter(deleted_at=None)

    @property
    def live_deals(self) -> "models.QuerySet[Deal]":
        from games.models.sessions import Deal  # which imports this module

        return Deal.objects.filter(session__group=self, session__deleted_at=None, removed=False)


class Player(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="players")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    key = models.TextField()  # the name, case and spaces aside
    retired = models.BooleanField(default=False)
    # Put on the roster by the organiser, so it stays when its sessions go.
    added_by_hand = models.BooleanField(default=False)
    other_names = models.JSONField(default=list)  # that were matched to it, or merged into it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "key"], name="one_player_a_name")]

    def __str__(self) -> str:
        return self.name
