from typing import Any
from uuid import uuid4

from django.db import migrations


def gather_rounds(apps: Any, schema_editor: Any) -> None:
    """A round follows the one numbered before it in its room. Where the room is gone, their racers' ids tell."""
    Entry, Round, Series = (apps.get_model("game", name) for name in ("Entry", "Round", "Series"))
    racers: dict[Any, list[Any]] = {}
    for round_id, racer in Entry.objects.filter(round__room=None).values_list("round", "racer").iterator():
        racers.setdefault(round_id, []).append(racer)

    rounds = list(Round.objects.select_related("room").order_by("number", "starts_at"))
    seen: dict[tuple[Any, int], Any] = {}
    last_rounds = {}
    for round in rounds:
        witnesses = [round.room_id] if round.room_id else racers.get(round.id, [])
        previous = next(filter(None, (seen.get((each, round.number - 1)) for each in witnesses)), None)
        seen.update({(each, round.number): round for each in witnesses})
        round.previous_id = previous and previous.id
        round.series_id = previous.series_id if previous and round.leg > 1 else uuid4()
        last_rounds[round.series_id] = round

    series = [Series(id=series_id, finished_at=_finished_at(last)) for series_id, last in last_rounds.items()]
    Series.objects.bulk_create(series, batch_size=500)
    Round.objects.bulk_update(rounds, ["previous", "series"], batch_size=100)
    Round.objects.update(teams=None)


def _finished_at(last: Any) -> Any:
    room = last.room
    goes_on = room and room.round_id == last.id and last.leg < last.series_length == room.series_length
    return None if goes_on else last.ended_at


class Migration(migrations.Migration):
    dependencies = [("game", "0008_series")]

    operations = [migrations.RunPython(gather_rounds, migrations.RunPython.noop)]
