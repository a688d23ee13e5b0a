from typing import Any

from django.db import migrations


def unlist_deactivated(apps: Any, schema_editor: Any) -> None:
    """The first release left deactivated accounts on the public boards."""
    standings = apps.get_model("leaderboard", "Standing").objects.using(schema_editor.connection.alias)
    standings.filter(listed=True, player__user__is_active=False).update(listed=False)


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0002_group_zone"),
    ]

    operations = [
        migrations.RunPython(unlist_deactivated, migrations.RunPython.noop),
    ]
