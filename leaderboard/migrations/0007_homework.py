import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_homework"),
        ("game", "0024_homework"),
        ("leaderboard", "0006_what_groups_have_played"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="is_class",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Its pupils see only their own results."
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="homework",
            field=models.JSONField(
                blank=True,
                db_default={},
                default=dict,
                help_text="By assignment begun: the words finished, and the day of the last. Derived from games.",
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="is_owner",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="membership",
            name="link",
            field=models.CharField(
                blank=True, help_text="A pupil's way back in.", max_length=24, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="nickname",
            field=models.CharField(blank=True, db_default="", default="", max_length=40),
        ),
        migrations.AddField(
            model_name="membership",
            name="same_as",
            field=models.ForeignKey(
                blank=True,
                help_text="The pupil whose device this is.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="devices",
                to="leaderboard.membership",
            ),
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("starts", models.DateField()),
                ("due", models.DateField(blank=True, null=True)),
                (
                    "weekdays",
                    models.JSONField(
                        blank=True, help_text="Of a daily one: the playing days when it was set.", null=True
                    ),
                ),
                ("featured", models.BooleanField(db_index=True, default=False)),
                ("notice_due", models.DateTimeField(blank=True, db_index=True, null=True)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="assignments", to="leaderboard.group"
                    ),
                ),
                (
                    "pack",
                    models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="game.pack"),
                ),
                (
                    "setter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="assignments_set",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
