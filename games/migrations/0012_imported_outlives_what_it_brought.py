import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_kept_link"),
    ]

    operations = [
        migrations.AlterField(
            model_name="imported",
            name="session",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="imported",
                to="games.session",
            ),
        ),
        migrations.AlterField(
            model_name="imported",
            name="tournament",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="imported",
                to="games.tournament",
            ),
        ),
    ]
