from typing import Any

from django.db import migrations, models


def copy_titles(apps: Any, schema_editor: Any) -> None:
    title = apps.get_model("game", "Pack").objects.filter(id=models.OuterRef("pack")).values("title")
    apps.get_model("game", "Puzzle").objects.exclude(pack=None).update(title=models.Subquery(title))


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0016_keep_english"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="played_as",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="On a pack or a challenge, the name that its player had then, if it has changed since.",
                max_length=40,
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="letters",
            field=models.TextField(
                blank=True, db_default="", default="", help_text="Those of its keyboard, where its language has none."
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="outline",
            field=models.CharField(
                blank=True, db_default="", default="", help_text="Of a pack's term, such as “la ____”.", max_length=60
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="title",
            field=models.CharField(
                blank=True, db_default="", default="", help_text="Its pack's, while that exists.", max_length=80
            ),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="typed_as",
            field=models.CharField(
                blank=True, db_default="", default="", help_text="The answer as its setter spelled it.", max_length=60
            ),
        ),
        migrations.RunPython(copy_titles, migrations.RunPython.noop),
    ]
