from typing import Any

from django.db import migrations, models
from django.db.models.functions import Length


def store_shapes(apps: Any, schema_editor: Any) -> None:
    apps.get_model("game", "Puzzle").objects.update(max_guesses=Length("answer") + 1)


class Migration(migrations.Migration):
    dependencies = [("game", "0006_game_revision")]

    operations = [
        migrations.AddField(
            model_name="puzzle",
            name="max_guesses",
            field=models.PositiveSmallIntegerField(default=0, help_text="Unless given, as many as the editions allow."),
            preserve_default=False,
        ),
        migrations.RunPython(store_shapes, migrations.RunPython.noop),
    ]
