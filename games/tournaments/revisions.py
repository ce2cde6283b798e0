"""The numbers that a tournament's open pages poll, to know when to load again."""

from django.db.models import Sum

from games.models import Round, Session, Tournament


def revision_of(tournament: Tournament, *, settled: bool = False) -> int:
    """With `settled`, rounds in progress are left out, so that a deal does not wake every phone."""
    tables = Session.objects.filter(tournament_table__round__tournament=tournament)
    if settled:
        playing = Round.objects.filter(tournament=tournament, tables__session__finished_at=None)
        tables = tables.exclude(tournament_table__round__in=playing)
    return tournament.revision + int(tables.aggregate(sum=Sum("revision", default=0))["sum"])
