from typing import Any

from django.db import migrations, models
from django.db.models.functions import Coalesce


def mark_leavers(apps: Any, schema_editor: Any) -> None:
    """The ledger tells who left a match wherever it placed them below somebody else who had not solved it."""
    Entry, RatingChange = apps.get_model("game", "Entry"), apps.get_model("game", "RatingChange")
    solvers = Entry.objects.filter(round=models.OuterRef("round"), rank__isnull=False).values("round")
    solved = Coalesce(models.Subquery(solvers.annotate(count=models.Count("id")).values("count")), 0)
    last = RatingChange.objects.filter(
        round=models.OuterRef("round"), racer=models.OuterRef("racer"), place__gt=solved + 1
    )
    Entry.objects.filter(models.Exists(last), finished=False).update(left=True)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0017_pack_terms"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="left",
            field=models.BooleanField(
                db_default=False, default=False, help_text="A match, before finishing. That is last place."
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="tally",
            field=models.JSONField(
                blank=True, help_text="Of its ended rounds. If null, their entries are counted.", null=True
            ),
        ),
        migrations.RunPython(mark_leavers, migrations.RunPython.noop),
    ]
