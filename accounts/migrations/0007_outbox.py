import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_forget_copies"),
    ]

    operations = [
        migrations.CreateModel(
            name="PushKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("pem", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="remind_at",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="For the daily, such as 19:00. Blank is never.",
                max_length=5,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="reminders_off",
            field=models.JSONField(blank=True, db_default=[], default=list, help_text="Kinds other than the daily."),
        ),
        migrations.CreateModel(
            name="Receiver",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("address", models.TextField()),
                (
                    "origin",
                    models.CharField(help_text="The site's, as it was reached when this was given.", max_length=300),
                ),
                ("keys", models.JSONField(blank=True, help_text="A subscription's `p256dh` and `auth`.", null=True)),
                (
                    "digest",
                    models.CharField(
                        blank=True, help_text="Of a subscription's address.", max_length=64, null=True, unique=True
                    ),
                ),
                (
                    "browser",
                    models.UUIDField(blank=True, help_text="The guest id of the browser that subscribed.", null=True),
                ),
                ("language", models.CharField(blank=True, help_text="That browser's.", max_length=8)),
                (
                    "paused",
                    models.BooleanField(
                        default=False, help_text="It came with a backup, and nobody has asked to go on."
                    ),
                ),
                ("delivered_at", models.DateTimeField(blank=True, null=True)),
                (
                    "problem",
                    models.CharField(
                        blank=True,
                        choices=[
                            (
                                "gone",
                                "The chat says that this address no longer exists, so posts are off. Paste a new one.",
                            ),
                            ("refused", "The chat refused the last post. Check the address."),
                            ("unreachable", "The chat didn't answer, or was too busy. We try each post for a while."),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="subscriptions",
                        to="accounts.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("body", models.JSONField()),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, help_text="While it is being sent, when it is given up for lost."
                    ),
                ),
                ("stale_at", models.DateTimeField()),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("claim", models.UUIDField(blank=True, help_text="Of the latest try.", null=True)),
                (
                    "receiver",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="messages", to="accounts.receiver"
                    ),
                ),
            ],
        ),
    ]
