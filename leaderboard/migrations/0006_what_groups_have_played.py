from typing import Any

from django.db import migrations
from django.db.models import Count, Q
from django.utils import timezone


def remember_the_past(apps: Any, schema_editor: Any) -> None:
    """Their finished tables are stored later, by the rule under which they were played."""
    Game, Round = (apps.get_model("game", name) for name in ("Game", "Round"))
    Group, PlayedDay = (apps.get_model("leaderboard", name) for name in ("Group", "PlayedDay"))
    Group.objects.update(fair_since=timezone.now().date())
    for group in Group.objects.iterator():
        games = Game.objects.filter(player__memberships__group=group, counts=True, duplicate=False).filter(
            finished_at__isnull=False,
            puzzle__edition=group.edition,
            puzzle__language=group.language,
            puzzle__day__gte=group.created_at.date(),
        )
        days = games.values_list("puzzle__day").annotate(wins=Count("id", filter=Q(status="won")))
        PlayedDay.objects.bulk_create(PlayedDay(group=group, day=day, won=bool(wins)) for day, wins in days)
        if group.room_id:
            apps.get_model("game", "Room").objects.filter(id=group.room_id).update(of_group=True)
            group.rooms.create(room_id=group.room_id)
            raced = Round.objects.filter(room=group.room_id, leg=1, series__isnull=False, ended_at__isnull=False)
            for round in raced:
                group.races.get_or_create(series_id=round.series_id, defaults={"raced_at": round.starts_at})


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0005_groups_that_keep_going")]
    operations = [migrations.RunPython(remember_the_past, migrations.RunPython.noop)]
