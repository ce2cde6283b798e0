from typing import Any

from django.db import migrations
from django.db.models import F


def number_people(apps: Any, schema_editor: Any) -> None:
    """The new column's default was drawn once, for all the rows."""
    apps.get_model("games", "Participant").objects.update(person=F("pk"))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_people_and_change_keys"),
    ]

    operations = [
        migrations.RunPython(number_people, migrations.RunPython.noop),
    ]
