from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0025_several_words"),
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
