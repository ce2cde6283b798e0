"""A tournament: its entrants, and rounds whose tables are ordinary sessions."""

import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from games import limits
from games.models.groups import Group, Player
from games.models.sessions import Session


class Seating(models.TextChoices):
    MIXED = "mixed"
    STANDINGS = "standings"
    FFT = "fft"


class Leftover(models.TextChoices):
    """The size of the tables that take Tarot's leftover players."""

    THREE = "three"
    FIVE = "five"


class Tournament(models.Model):
    """It is in registration for as long as it has no live round."""

    class Wall(models.TextChoices):
        AUTOMATIC = "automatic"
        SEATING = "seating"
        STANDINGS = "standings"

    uuid = models.UUIDField(default=uuid.uuid4, unique=True)  # not a secret
    group = models.ForeignKey(Group, models.CASCADE, related_name="tournaments")
    game = models.CharField(max_length=30)
    rules = models.JSONField()  # in full, as a session's
    revision = models.PositiveIntegerField(default=0)
    title = models.CharField(max_length=limits.TITLE_LENGTH, blank=True)
    played_on = models.DateField(default=timezone.localdate)

    round_count = models.PositiveSmallIntegerField()
    deals = models.PositiveSmallIntegerField(null=True)  # in a round
    minutes = models.PositiveSmallIntegerField(null=True)
    seating = models.CharField(max_length=20, choices=Seating, default=Seating.MIXED)
    leftover = models.CharField(max_length=20, choices=Leftover, default=Leftover.THREE)

    fee = models.PositiveIntegerField(default=0)  # in cents
    prizes = models.JSONField(default=list)  # texts, from the first place down
    wall = models.CharField(max_length=20, choices=Wall, default=Wall.AUTOMATIC)

    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.title or f"{self.game} {self.played_on}"

    @property
    def live_rounds(self) -> "models.QuerySet[Round]":
        return self.rounds.filter(undone=False)


class Entrant(models.Model):
    """A player in one tournament. The API and the seating name entrants by `index`.

    Their number at the desk is one more. Striking someone off leaves a gap in the numbers.
    """

    class Status(models.TextChoices):
        PLAYING = "playing"
        EXCUSED = "excused"
        ABANDONED = "abandoned"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="entries")
    index = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=20, choices=Status, default=Status.PLAYING)
    paid = models.BooleanField(default=False)
    # Whether this entry brought its player into the group, so that the desk may correct them.
    added_player = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "index"], name="one_entrant_an_index"),
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_a_player"),
        ]

    def __str__(self) -> str:
        return str(self.player)


class Round(models.Model):
    """Exists once it has been seated and started."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    seating = models.CharField(max_length=20, choices=Seating, default=Seating.MIXED)  # as used
    started_at = models.DateTimeField(default=timezone.now)
    clock_started_at = models.DateTimeField(null=True)
    # It counts for nothing, and is kept because phones may still hold deals for its tables.
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "number"],
                condition=models.Q(undone=False),
                name="one_live_round_a_number",
            )
        ]

    def __str__(self) -> str:
        return str(self.number)


class TournamentTable(models.Model):
    """Its session's participants are the entrants who sit there, in order of play."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    session = models.OneToOneField(Session, models.CASCADE, related_name="tournament_table")
    closed = models.BooleanField(default=False)  # to its players: only the organiser changes it
    slip = models.JSONField(null=True)  # totals by seat, which count instead of the deals

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_table_a_number")
        ]

    def __str__(self) -> str:
        place = {"round": self.round.number, "table": self.number}
        return _("Round %(round)s · Table %(table)s") % place


class RoundScore(models.Model):
    """A round spent at no table: `points` from a list of results, or none for a rest."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="scores")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="round_scores")
    points = models.IntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "entrant"], name="one_score_a_round")
        ]

    def __str__(self) -> str:
        return str(self.points)


class Penalty(models.Model):
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="penalties")
    uuid = models.UUIDField()  # chosen by the sender
    points = models.IntegerField()  # added to the total, so negative where the highest wins
    note = models.CharField(max_length=limits.NOTE_LENGTH, blank=True)
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.points)


class LateDeal(models.Model):
    """A deal as a phone wants it, which came after its table had closed. The organiser decides.

    If the table's sheet has a deal with this `uuid`, this corrects or removes it.
    """

    table = models.ForeignKey(TournamentTable, models.CASCADE, related_name="late_deals")
    uuid = models.UUIDField()
    dealer = models.PositiveSmallIntegerField()
    lineup = models.JSONField()
    facts = models.JSONField()
    note = models.CharField(max_length=limits.NOTE_LENGTH, blank=True)
    removed = models.BooleanField(default=False)
    before = models.UUIDField(null=True)  # the deal that a new one was inserted before
    names = models.JSONField(default=list)  # the table's players as the phone saw them, if it said
    decided = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "uuid"], name="one_late_deal_an_id")
        ]

    def __str__(self) -> str:
        return str(self.uuid)


class TournamentChange(models.Model):
    """One line of a tournament's history. Its tables' deals are in their sessions' histories."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="changes")
    kind = models.CharField(max_length=20)
    details = models.JSONField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.kind
