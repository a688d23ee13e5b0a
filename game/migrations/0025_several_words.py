from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0024_homework"),
    ]

    operations = [
        migrations.AlterField(
            model_name="puzzle",
            name="answer",
            field=models.CharField(help_text="A word for each grid, with spaces between them.", max_length=64),
        ),
    ]
