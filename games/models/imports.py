"""What each import brought to a group, so that it can be undone and is not brought twice."""

import uuid

from django.db import models
from django.dispatch import Signal
from django.utils import timezone

from games import limits
from games.models.groups import Group, Player
from games.models.sessions import Session
from games.models.tournaments import Tournament

# Sent with a deleted session or tournament as `target`, under its group's lock, before it is
# brought back. The receiver refuses if an import has put another version of it in the group.
bringing_back = Signal()


class Import(models.Model):
    uuid = models.UUIDField(default=uuid.uuid4, unique=True)  # not a secret
    group = models.ForeignKey(Group, models.CASCADE, related_name="imports")
    filename = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    settings = models.JSONField(default=dict)  # the group's fields that it set: [before, after]
    made_at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True)
    # Once it is undone: the deleted group that holds what it brought, until that is erased.
    held_in = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.filename


class Imported(models.Model):
    """A session, a tournament or a player of the group, and what an import did about it."""

    class Outcome(models.TextChoices):
        ADDED = "added"
        REPLACED = "replaced"  # added in place of the previous one, which was deleted
        KEPT = "kept"  # already in the group, and preferred to the file's

    source = models.ForeignKey(Import, models.CASCADE, related_name="items")
    outcome = models.CharField(max_length=20, choices=Outcome, default=Outcome.ADDED)
    # The item outlives what it brought, so that what someone has deleted does not return.
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="imported")
    tournament = models.ForeignKey(Tournament, models.SET_NULL, null=True, related_name="imported")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="imported")
    previous_session = models.ForeignKey(
        Session, models.SET_NULL, null=True, related_name="replacements"
    )
    previous_tournament = models.ForeignKey(
        Tournament, models.SET_NULL, null=True, related_name="replacements"
    )
    # Of the scores as the file gave them, which stays true when they are corrected here.
    # Empty for a player, and for an item that only names one more thing that was replaced.
    digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.outcome

    @property
    def is_only_copy(self) -> bool:
        """Whether what it replaced has been erased."""
        has_previous = self.previous_session_id or self.previous_tournament_id
        return self.outcome == self.Outcome.REPLACED and not has_previous
