from typing import Any

from django.db import migrations


def mark_sheets_of_free_scores(apps: Any, schema_editor: Any) -> None:
    """A session with nothing but free scores counted them as its deals, and still does."""
    deals = apps.get_model("games", "Deal").objects.filter(removed=False)
    free = deals.filter(facts__has_key="manual").values("session")
    dealt = deals.exclude(facts__has_key="manual").values("session")
    sessions = apps.get_model("games", "Session").objects.filter(tournament_table=None)
    sessions.filter(pk__in=free).exclude(pk__in=dealt).update(lines="deals")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_session_lines"),
    ]

    operations = [
        migrations.RunPython(mark_sheets_of_free_scores, migrations.RunPython.noop),
    ]
