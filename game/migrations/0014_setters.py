from datetime import timedelta
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

AT_ONCE = timedelta(seconds=5)


def name_setters(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    Puzzle = apps.get_model("game", "Puzzle")
    challenges = list(Puzzle.objects.filter(kind="challenge"))
    for puzzle in challenges:
        puzzle.setter_id = _setter_of(puzzle)
    Puzzle.objects.bulk_update(challenges, ["setter"], batch_size=100)
    # A restore migrates in one transaction, and PostgreSQL alters no table whose checks are still pending.
    editor.connection.check_constraints(["game_puzzle"])


def _setter_of(puzzle: Any) -> Any:
    """Their game was marked as shown from the start. Anyone else's became so only when a round had ended."""
    shown = puzzle.games.filter(shown=True).order_by("opened_at")
    first_round, games = puzzle.rounds.order_by("starts_at").first(), list(shown[:2])
    if games and games[0].opened_at - puzzle.created_at < AT_ONCE:
        return games[0].player_id
    # Opening a game again has moved its time. Where that leaves a doubt, nobody gets the results.
    if first_round and (racing := shown.filter(entries__round=first_round).first()):
        return racing.player_id
    if len(games) == 1 and (first_round is None or games[0].opened_at < first_round.starts_at):
        return games[0].player_id
    return None


class Migration(migrations.Migration):
    dependencies = [("game", "0013_packs")]

    operations = [migrations.RunPython(name_setters, migrations.RunPython.noop)]
