from django.db import migrations, models

import games.models.sessions


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_lines_of_imported_sessions"),
    ]

    operations = [
        migrations.AddField(
            model_name="change",
            name="key",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="participant",
            name="person",
            field=models.BigIntegerField(default=games.models.sessions.new_person),
        ),
    ]
