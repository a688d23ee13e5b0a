import django.db.models.deletion
import django.db.models.functions.datetime
import django.utils.timezone
from django.db import migrations, models

import leaderboard.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_outbox"),
        ("game", "0023_rooms_of_groups"),
        ("leaderboard", "0004_name_things_plainly"),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyReminder",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="accounts.player",
                    ),
                ),
                ("due_at", models.DateTimeField(db_index=True)),
                ("sent_at", models.DateTimeField(blank=True, null=True)),
                (
                    "ignored",
                    models.PositiveSmallIntegerField(default=0, help_text="Sent in a row, with no game since."),
                ),
            ],
        ),
        migrations.AddField(
            model_name="group",
            name="chat",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="group",
                to="accounts.receiver",
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="crown_due",
            field=models.DateTimeField(
                db_default=django.db.models.functions.datetime.Now(), db_index=True, default=django.utils.timezone.now
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="days",
            field=models.JSONField(
                db_default=[1, 2, 3, 4, 5, 6, 7],
                default=leaderboard.models.every_day,
                help_text="Its playing days, as ISO weekdays.",
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="fair_since",
            field=models.DateField(
                blank=True,
                help_text="A period that ended before this day is ranked as it was then, with no drops.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="morning_due",
            field=models.DateTimeField(blank=True, db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="group",
            name="night_due",
            field=models.DateTimeField(blank=True, db_index=True, help_text="When the next night begins.", null=True),
        ),
        migrations.AddField(
            model_name="group",
            name="night_format",
            field=models.CharField(db_default="classic", default="classic", max_length=20),
        ),
        migrations.AddField(
            model_name="group",
            name="night_time",
            field=models.TimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="group",
            name="night_weekday",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="group",
            name="posts_off",
            field=models.JSONField(blank=True, db_default=[], default=list, help_text="Kinds of post."),
        ),
        migrations.AddField(
            model_name="group",
            name="scores_posted_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="group",
            name="zone",
            field=models.CharField(
                db_default="UTC", default="UTC", help_text="Its clock, which is at first its founder's.", max_length=64
            ),
        ),
        migrations.CreateModel(
            name="FinalTable",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_week", models.BooleanField()),
                ("first", models.DateField()),
                ("edition", models.CharField(max_length=20)),
                ("language", models.CharField(max_length=8)),
                ("days", models.JSONField(help_text="Its playing days, as ISO dates.")),
                (
                    "is_news",
                    models.BooleanField(default=False, help_text="The group's chat has yet to hear its winner."),
                ),
                (
                    "group",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="final_tables",
                        to="leaderboard.group",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="FinalLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(blank=True, help_text="Blank once its player is deleted.", max_length=40)),
                ("rank", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("card", models.JSONField()),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="final_lines",
                        to="accounts.player",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="leaderboard.finaltable"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="GroupRace",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("raced_at", models.DateTimeField()),
                ("is_night", models.BooleanField(default=False)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="races", to="leaderboard.group"
                    ),
                ),
                (
                    "series",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="game.series"
                    ),
                ),
                ("winners", models.ManyToManyField(related_name="group_races_won", to="accounts.player")),
            ],
        ),
        migrations.CreateModel(
            name="GroupRoom",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "night_at",
                    models.DateTimeField(blank=True, help_text="For a race night, until it has been won.", null=True),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rooms", to="leaderboard.group"
                    ),
                ),
                (
                    "room",
                    models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="game.room"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PlayedDay",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("day", models.DateField()),
                ("won", models.BooleanField()),
                (
                    "group",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="played_days",
                        to="leaderboard.group",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WaitingScore",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "game",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="game.game"),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="waiting_scores",
                        to="leaderboard.group",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="finaltable",
            constraint=models.UniqueConstraint(fields=("group", "is_week", "first"), name="a_period_ends_once"),
        ),
        migrations.AddConstraint(
            model_name="playedday",
            constraint=models.UniqueConstraint(fields=("group", "day"), name="a_day_is_played_once"),
        ),
    ]
