from typing import Any

from django.db import migrations


def mark_matches(apps: Any, schema_editor: Any) -> None:
    """A match's room may be gone, but a rated one has left lines in the ledger."""
    Round, RatingChange = (apps.get_model("game", name) for name in ("Round", "RatingChange"))
    Round.objects.filter(room__is_match=True).update(is_match=True)
    Round.objects.filter(id__in=RatingChange.objects.values("round")).update(is_match=True)


class Migration(migrations.Migration):
    dependencies = [("game", "0021_duels_and_trios")]
    operations = [migrations.RunPython(mark_matches, migrations.RunPython.noop)]
