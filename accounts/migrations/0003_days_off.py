from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_puzzle_languages"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="days_off",
            field=models.JSONField(blank=True, db_default={}, default=dict, help_text="By edition, as ISO weekdays."),
        ),
    ]
