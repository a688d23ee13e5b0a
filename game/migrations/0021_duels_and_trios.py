import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_forget_copies"),
        ("game", "0020_name_things_plainly"),
    ]

    operations = [
        migrations.CreateModel(
            name="Duel",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("edition", models.CharField(max_length=20)),
                ("language", models.CharField(max_length=8)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField()),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("maker", "Maker"),
                            ("rival", "Rival"),
                            ("drawn", "Drawn"),
                            ("lapsed", "Lapsed"),
                            ("declined", "Declined"),
                        ],
                        help_text="Blank until it is over.",
                        max_length=8,
                    ),
                ),
                ("maker_done", models.BooleanField(default=False)),
                ("rival_done", models.BooleanField(default=False)),
                ("maker_told", models.BooleanField(default=False, help_text="Has seen how it ended.")),
                ("rival_told", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="EndedRivalry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
        ),
        migrations.CreateModel(
            name="GhostRace",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("told", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="entry",
            name="result_unseen",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Its match ended after they had gone."
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="words",
            field=models.PositiveSmallIntegerField(
                db_default=1, default=1, help_text="More of them leave less to luck."
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="idle_check_at",
            field=models.DateTimeField(blank=True, help_text="When a match next looks for idle racers.", null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="is_match",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="sealed",
            field=models.BooleanField(default=False, help_text="Only those in its live round or duel may open it."),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(condition=models.Q(("result_unseen", True)), fields=["game"], name="unseen_results"),
        ),
        migrations.AddField(
            model_name="duel",
            name="maker",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="duels_made", to="accounts.player"
            ),
        ),
        migrations.AddField(
            model_name="duel",
            name="rival",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="duels_taken",
                to="accounts.player",
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="duel",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="puzzles",
                to="game.duel",
            ),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(condition=models.Q(("duel__isnull", False)), fields=["duel"], name="puzzles_by_duel"),
        ),
        migrations.AddField(
            model_name="endedrivalry",
            name="other",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.player"
            ),
        ),
        migrations.AddField(
            model_name="endedrivalry",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ended_rivalries",
                to="accounts.player",
            ),
        ),
        migrations.AddField(
            model_name="ghostrace",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="ghost_races", to="game.game"
            ),
        ),
        migrations.AddField(
            model_name="ghostrace",
            name="ghost",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="races_against",
                to="game.game",
            ),
        ),
        migrations.AddIndex(
            model_name="duel",
            index=models.Index(condition=models.Q(("outcome", "")), fields=["expires_at"], name="open_duels"),
        ),
        migrations.AddConstraint(
            model_name="endedrivalry",
            constraint=models.UniqueConstraint(fields=("player", "other"), name="a_rivalry_ends_once"),
        ),
        migrations.AddConstraint(
            model_name="ghostrace",
            constraint=models.UniqueConstraint(fields=("ghost", "game"), name="one_race_a_ghost"),
        ),
    ]
