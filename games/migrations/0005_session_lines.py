from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_keep_rosters"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="lines",
            field=models.CharField(
                blank=True,
                choices=[("deals", "Deals"), ("rounds", "Rounds"), ("evenings", "Evenings")],
                default="",
                max_length=10,
            ),
        ),
    ]
