from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0022_mark_matches"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="of_group",
            field=models.BooleanField(db_default=False, default=False, help_text="A group keeps its results."),
        ),
    ]
