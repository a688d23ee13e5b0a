from datetime import timedelta
from importlib import import_module

from django.apps import apps
from django.db import connection
from django.utils import timezone

from game.models import Game, Puzzle, Round

name_setters = import_module("game.migrations.0014_setters").name_setters


def test_an_old_challenge_goes_to_its_setter_and_never_to_a_spectator(player, friend):
    keys = untouched, reopened, watched, orphaned = [player.challenge("horse") for _ in range(4)]
    setter, later = Puzzle.objects.get(key=untouched).setter_id, timezone.now() + timedelta(hours=1)
    Game.objects.filter(puzzle__key=reopened).update(opened_at=later)
    Game.objects.filter(puzzle__key=orphaned).delete()
    for key in (watched, orphaned):
        Round.objects.create(puzzle=Puzzle.objects.get(key=key), number=1, starts_at=later)
        Game.objects.filter(id=friend.open(puzzle=key)["id"]).update(shown=True, opened_at=later + timedelta(minutes=1))
    Puzzle.objects.update(setter=None)
    name_setters(apps, connection.schema_editor())
    assert [Puzzle.objects.get(key=key).setter_id for key in keys] == [setter, setter, setter, None]
