from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_closed_rooms(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Only an admin's closing leaves a room locked with everyone put out."""
    apps.get_model("game", "Room").objects.filter(locked=True).exclude(seats__kicked=False).update(closed=True)
    # A restore migrates in one transaction, and PostgreSQL alters no table whose checks are still pending.
    editor.connection.check_constraints(["game_room"])


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0018_tallies_and_leavers"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="before_presets",
            field=models.JSONField(blank=True, help_text="Settings to restore when the format changes.", null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="before_stand_in",
            field=models.JSONField(blank=True, help_text="Fields to restore on the creator's return.", null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="closed",
            field=models.BooleanField(default=False, help_text="By an admin, for good."),
        ),
        migrations.AddField(
            model_name="seat",
            name="earlier_name",
            field=models.CharField(
                blank=True, help_text="For those who know fewer, and while it has no name.", max_length=40
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="kicked_by_stand_in",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="name_before_stand_in",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="seat",
            name="named_after",
            field=models.PositiveSmallIntegerField(default=0, help_text="How many of its words they knew."),
        ),
        migrations.AddField(
            model_name="seat",
            name="named_in",
            field=models.PositiveIntegerField(default=0, help_text="The number of the round in which that happened."),
        ),
        migrations.RunPython(mark_closed_rooms, migrations.RunPython.noop),
    ]
