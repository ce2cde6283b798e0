import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="LateDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uuid", models.UUIDField()),
                ("dealer", models.PositiveSmallIntegerField()),
                ("lineup", models.JSONField()),
                ("facts", models.JSONField()),
                ("note", models.CharField(blank=True, max_length=200)),
                ("decided", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "seating",
                    models.CharField(
                        choices=[("mixed", "Mixed"), ("standings", "Standings"), ("fft", "Fft")],
                        default="mixed",
                        max_length=20,
                    ),
                ),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("clock_started_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="TournamentChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("details", models.JSONField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="TournamentTable",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("closed", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="group",
            name="championship",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="session",
            name="brought",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="session",
            name="dealer_in_doubt",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="session",
            name="earlier_tables",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="session",
            name="end_score",
            field=models.IntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="link",
            name="role",
            field=models.CharField(
                choices=[
                    ("view", "View"),
                    ("play", "Play"),
                    ("edit", "Edit"),
                    ("score", "Score"),
                    ("view_group", "View Group"),
                    ("member_group", "Member Group"),
                    ("run_group", "Run Group"),
                    ("view_tournament", "View Tournament"),
                    ("play_tournament", "Play Tournament"),
                    ("run_tournament", "Run Tournament"),
                ],
                max_length=20,
            ),
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.PositiveSmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("excused", "Excused"),
                            ("abandoned", "Abandoned"),
                        ],
                        default="playing",
                        max_length=20,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="entries",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("filename", models.CharField(blank=True, max_length=80)),
                ("settings", models.JSONField(default=dict)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("undone_at", models.DateTimeField(null=True)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imports",
                        to="games.group",
                    ),
                ),
                (
                    "held_in",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.group",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Penalty",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uuid", models.UUIDField()),
                ("points", models.IntegerField()),
                ("note", models.CharField(blank=True, max_length=200)),
                ("removed", models.BooleanField(default=False)),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="penalties",
                        to="games.entrant",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RoundScore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("points", models.IntegerField(null=True)),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="round_scores",
                        to="games.entrant",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="games.round",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Submission",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                (
                    "link",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.link",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("game", models.CharField(max_length=30)),
                ("rules", models.JSONField()),
                ("revision", models.PositiveIntegerField(default=0)),
                ("title", models.CharField(blank=True, max_length=80)),
                ("played_on", models.DateField(default=django.utils.timezone.localdate)),
                ("round_count", models.PositiveSmallIntegerField()),
                ("deals", models.PositiveSmallIntegerField(null=True)),
                ("minutes", models.PositiveSmallIntegerField(null=True)),
                (
                    "seating",
                    models.CharField(
                        choices=[("mixed", "Mixed"), ("standings", "Standings"), ("fft", "Fft")],
                        default="mixed",
                        max_length=20,
                    ),
                ),
                (
                    "leftover",
                    models.CharField(
                        choices=[("three", "Three"), ("five", "Five")],
                        default="three",
                        max_length=20,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(null=True)),
                ("deleted_at", models.DateTimeField(null=True)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tournaments",
                        to="games.group",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="round",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="games.tournament",
            ),
        ),
        migrations.CreateModel(
            name="Imported",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[("added", "Added"), ("replaced", "Replaced"), ("kept", "Kept")],
                        default="added",
                        max_length=20,
                    ),
                ),
                ("digest", models.CharField(blank=True, max_length=64)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imported",
                        to="games.player",
                    ),
                ),
                (
                    "previous_session",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="replacements",
                        to="games.session",
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imported",
                        to="games.session",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="games.import",
                    ),
                ),
                (
                    "previous_tournament",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="replacements",
                        to="games.tournament",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imported",
                        to="games.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="entrant",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entrants",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="tournament",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="links",
                to="games.tournament",
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(
                condition=models.Q(("revoked_at", None)),
                fields=("tournament", "role"),
                name="one_tournament_link",
            ),
        ),
        migrations.AddField(
            model_name="tournamentchange",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="changes",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="tournamenttable",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="tables", to="games.round"
            ),
        ),
        migrations.AddField(
            model_name="tournamenttable",
            name="session",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tournament_table",
                to="games.session",
            ),
        ),
        migrations.AddField(
            model_name="latedeal",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="late_deals",
                to="games.tournamenttable",
            ),
        ),
        migrations.AddConstraint(
            model_name="roundscore",
            constraint=models.UniqueConstraint(
                fields=("round", "entrant"), name="one_score_a_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("tournament", "number"), name="one_round_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "index"), name="one_entrant_an_index"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "player"), name="one_entry_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="tournamenttable",
            constraint=models.UniqueConstraint(
                fields=("round", "number"), name="one_table_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="latedeal",
            constraint=models.UniqueConstraint(
                fields=("table", "uuid"), name="one_late_deal_an_id"
            ),
        ),
    ]
