"""A group's imports, for its list of them and its home page."""

from datetime import timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from games.models import Group, Import, Imported, restorable_since

OFFERED_FOR = timedelta(hours=1)  # on the group's home page


def listed(group: Group) -> QuerySet[Import]:
    """The latest first, with how many things each brought. Not those undone long ago."""
    shown = group.imports.filter(Q(undone_at=None) | Q(undone_at__gt=restorable_since()))
    kept = Q(items__outcome=Imported.Outcome.KEPT)
    return shown.order_by("-made_at").annotate(
        session_count=Count("items__session", filter=~kept, distinct=True),
        tournament_count=Count("items__tournament", filter=~kept, distinct=True),
        player_count=Count("items__player"),
        replaced_count=Count("items", filter=Q(items__outcome="replaced", items__digest__gt="")),
        kept_count=Count("items", filter=kept),
    )


def just_made(group: Group) -> Import | None:
    return listed(group).filter(undone_at=None, made_at__gt=timezone.now() - OFFERED_FOR).first()
