"""A session, with its players, deals, scores and history."""

import secrets
import uuid
from datetime import datetime

from django.db import models
from django.utils import timezone

from games import limits
from games.models.groups import Group, Player


def stamp_of(revision: int, changed_at: datetime) -> str:
    """Names one state of a session. A revision alone is used again after a backup is restored."""
    return f"{revision}-{changed_at:%Y%m%d%H%M%S%f}"


def new_person() -> int:
    """Random, because primary keys are used again after a restore. JavaScript holds it exactly."""
    return secrets.randbits(53)


class Session(models.Model):
    class Lines(models.TextChoices):
        DEALS = "deals"
        ROUNDS = "rounds"
        EVENINGS = "evenings"

    uuid = models.UUIDField(default=uuid.uuid4, unique=True)  # not a secret
    group = models.ForeignKey(Group, models.CASCADE, related_name="sessions")
    game = models.CharField(max_length=30)
    rules = models.JSONField()  # in full, so that a later default changes no old score
    revision = models.PositiveIntegerField(default=0)
    title = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    played_on = models.DateField(default=timezone.localdate)

    seating = models.JSONField()  # participants' indexes, in order of play
    playing = models.PositiveSmallIntegerField()
    # A dealer picked by hand holds while the deal `chosen_after` (0: none) is the last turn.
    chosen_dealer = models.PositiveSmallIntegerField(null=True)
    chosen_after = models.PositiveBigIntegerField(default=0)
    # True from an insertion or a removal that upset the rotation, until someone deals or is chosen.
    dealer_in_doubt = models.BooleanField(default=False)
    # How the table stood for earlier deals, or null if that was never recorded: ledger/tables.py.
    earlier_tables = models.JSONField(null=True)
    end_deals = models.PositiveSmallIntegerField(null=True)
    end_rounds = models.PositiveSmallIntegerField(null=True)
    end_score = models.IntegerField(null=True)  # reached from above when it is negative
    # Started outside its group, so its scorers may take it out again.
    brought = models.BooleanField(default=False)
    # What a row of free scores is on an imported sheet. Empty where it only adjusts the totals.
    lines = models.CharField(max_length=10, choices=Lines, blank=True, default="")

    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.title or f"{self.game} {self.played_on}"

    @property
    def stamp(self) -> str:
        return stamp_of(self.revision, self.updated_at)

    @property
    def is_fixed(self) -> bool:
        """Whether an organiser decides who sits here, under which rules, and whether it exists."""
        return hasattr(self, "tournament_table")

    @property
    def is_closed(self) -> bool:
        """Whether its players have handed in their scores, which only the organiser now changes."""
        return self.is_fixed and self.tournament_table.closed

    @property
    def is_void(self) -> bool:
        """Whether its round was undone, so that what is saved here would count nowhere."""
        return self.is_closed and self.tournament_table.round.undone


class Participant(models.Model):
    """A player in one session. Dealers, lineups and seating name participants by `index`."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="participants")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="participations")
    index = models.PositiveSmallIntegerField()
    # How a waiting deal names them. It outlasts a rename, and goes with them to the rematch.
    person = models.BigIntegerField(default=new_person)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "index"], name="one_participant_an_index"),
            models.UniqueConstraint(fields=["session", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return str(self.player)


class Deal(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="deals")
    uuid = models.UUIDField()  # chosen by the sender
    fingerprint = models.CharField(max_length=64, blank=True)  # of the content first received
    place = models.PositiveIntegerField()
    dealer = models.PositiveSmallIntegerField()
    lineup = models.JSONField()
    facts = models.JSONField()
    note = models.CharField(max_length=limits.NOTE_LENGTH, blank=True)
    version = models.PositiveIntegerField(default=1)
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "uuid"], name="one_deal_an_id")]

    def __str__(self) -> str:
        return str(self.uuid)


class Score(models.Model):
    """Always what the deal's facts give under the session's rules. A removed deal has none."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="scores")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="scores")
    points = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "participant"], name="one_score_a_seat")
        ]

    def __str__(self) -> str:
        return str(self.points)


class Change(models.Model):
    """One revision of a session: the state of its `subject` before and after."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="changes")
    revision = models.PositiveIntegerField()
    subject = models.CharField(max_length=20)
    kind = models.CharField(max_length=20)
    deal = models.ForeignKey(Deal, models.CASCADE, null=True, related_name="changes")
    before = models.JSONField()
    after = models.JSONField()
    key = models.UUIDField(null=True)  # chosen by the sender, so that it is made only once
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "revision"], name="one_change_a_revision")
        ]

    def __str__(self) -> str:
        return f"{self.subject} {self.kind}"
