import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_homework"),
        ("game", "0023_rooms_of_groups"),
    ]

    operations = [
        migrations.AlterField(
            model_name="pack",
            name="owner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="packs",
                to="accounts.player",
                verbose_name="owner",
            ),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="sealed",
            field=models.BooleanField(
                default=False, help_text="Only those in its live round, duel or assignment may open it."
            ),
        ),
    ]
