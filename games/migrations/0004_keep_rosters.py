from typing import Any

from django.db import migrations


def keep_rosters(apps: Any, schema_editor: Any) -> None:
    """Nothing says how a named group's players came, so they all count as added by hand."""
    players = apps.get_model("games", "Player").objects.using(schema_editor.connection.alias)
    players.exclude(group__name="").update(added_by_hand=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_other_names")]

    operations = [migrations.RunPython(keep_rosters, migrations.RunPython.noop)]
