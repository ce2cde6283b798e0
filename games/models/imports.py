"""What each import brought to a group, so that it can be undone and is not brought twice."""

import uuid

from django.db import models
from django.utils import timezone

from games import limits
from games.models.groups import Group


class Import(models.Model):
    uuid = models.UUIDField(default=uuid.uuid4, unique=True)  # not a secret
    group = models.ForeignKey(Group, models.CASCADE, related_name="imports")
    filename = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.filename


class Imported(models.Model):
    """A session or a tournament that an import added or replaced, or a player that it added."""

    source = models.ForeignKey(Import, models.CASCADE, related_name="items")
    session = models.ForeignKey("Session", models.CASCADE, null=True, related_name="imported")
    player = models.ForeignKey("Player", models.CASCADE, null=True, related_name="imported")
    was_replaced = models.BooleanField(default=False)
    # Of the scores as the file gave them, which stays true when the session is corrected here.
    digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.digest
