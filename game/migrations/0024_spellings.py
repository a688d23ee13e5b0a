from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0023_rooms_of_groups"),
    ]

    operations = [
        migrations.AlterField(
            model_name="decision",
            name="topic",
            field=models.CharField(
                choices=[
                    ("answer", "Answer"),
                    ("guess", "Guess"),
                    ("meaning", "Meaning"),
                    ("spelling", "Spelling"),
                    ("daily", "Daily"),
                ],
                max_length=8,
            ),
        ),
    ]
