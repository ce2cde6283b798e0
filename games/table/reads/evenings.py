"""Which date a table belongs to, when an evening runs past midnight."""

from datetime import date, timedelta

from django.utils import timezone

from games.models import Group, Session

MORNING_HOUR = 6
LONGEST_BREAK = timedelta(hours=6)


def current_evening(group: Group | None) -> date:
    """Today, or yesterday in the small hours if the group has been playing since then."""
    now = timezone.localtime()
    if group and now.hour < MORNING_HOUR:
        yesterday = now.date() - timedelta(days=1)
        tables = group.live_sessions.filter(played_on=yesterday)
        if tables.filter(updated_at__gt=now - LONGEST_BREAK).exists():
            return yesterday
    return now.date()


def is_tonight(session: Session) -> bool:
    day = session.played_on
    return day == timezone.localdate() or day == current_evening(session.group)
