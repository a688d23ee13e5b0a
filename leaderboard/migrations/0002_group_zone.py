from typing import Any

from django.db import migrations, models


def take_the_owners_zone(apps: Any, schema_editor: Any) -> None:
    """Until now it fixed the first day, so each table stays as it is."""
    memberships = apps.get_model("leaderboard", "Membership").objects.filter(group=models.OuterRef("id"))
    groups = apps.get_model("leaderboard", "Group").objects.using(schema_editor.connection.alias)
    zone = models.Subquery(memberships.order_by("id").values("player__timezone")[:1])
    groups.filter(models.Exists(memberships)).update(zone=zone)


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="zone",
            field=models.CharField(
                db_default="UTC",
                default="UTC",
                help_text="Its founder's at the time. It fixes the first day.",
                max_length=64,
            ),
        ),
        migrations.RunPython(take_the_owners_zone, migrations.RunPython.noop),
    ]
