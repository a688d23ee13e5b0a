from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_days_off"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="name_held",
            field=models.BooleanField(
                db_default=False, default=False, help_text="An admin has reset it, and it stays."
            ),
        ),
    ]
