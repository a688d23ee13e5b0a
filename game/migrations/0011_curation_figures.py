from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0010_bots_and_matches"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="answer",
            options={"default_permissions": (), "verbose_name": "answer", "verbose_name_plural": "answers"},
        ),
        migrations.AlterModelOptions(
            name="report",
            options={"default_permissions": (), "verbose_name": "report", "verbose_name_plural": "reports"},
        ),
        migrations.AddField(
            model_name="change",
            name="deed",
            field=models.JSONField(
                blank=True, help_text="The facts of the summary, to tell it in any language.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="state",
            field=models.CharField(
                choices=[("active", "Active"), ("retired", "Retired"), ("allowed", "Allowed"), ("blocked", "Blocked")],
                max_length=8,
                verbose_name="state",
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="word",
            field=models.CharField(max_length=16, verbose_name="word"),
        ),
        migrations.CreateModel(
            name="RefusedGuess",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("language", models.CharField(max_length=8)),
                ("word", models.CharField(max_length=16)),
                (
                    "visible_at",
                    models.DateTimeField(help_text="The start of its day or, if tried on a daily, that daily's end."),
                ),
                ("times", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name": "refused guess",
                "verbose_name_plural": "refused guesses",
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("language", "word", "visible_at"), name="one_tally_a_day")
                ],
            },
        ),
    ]
