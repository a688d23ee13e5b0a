"""A game opens in the interface's language where it has that one, and there are now more of both.

Whoever has played an edition in English alone keeps it in English, and with it their streak.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, OuterRef


def keep_english(apps: Apps, schema_editor: object) -> None:
    players, games = apps.get_model("accounts", "Player").objects, apps.get_model("game", "Game").objects

    def only_in_english(edition: str) -> object:
        played = games.filter(player=OuterRef("id"), puzzle__edition=edition, begun_at__isnull=False)
        return Exists(played.filter(puzzle__language="en")) & ~Exists(played.exclude(puzzle__language="en"))

    for editions in (["unlimited", "daily-word"], ["unlimited"], ["daily-word"]):
        undecided = players.filter(*map(only_in_english, editions), puzzle_languages={})
        undecided.update(puzzle_languages=dict.fromkeys(editions, "en"))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_wrong_tries"), ("game", "0015_languages")]

    operations = [migrations.RunPython(keep_english, migrations.RunPython.noop)]
