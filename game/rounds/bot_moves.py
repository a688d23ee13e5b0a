"""A bot's planned guesses wait in the database, and go into its game when they are due."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from game.bots.services import Planned
from game.events import Guessed, announce
from game.models import BotMove, Game, Room, Round
from game.rounds.stages import Dealer
from game.versions import mark_changed, raise_version


def store_plans(round: Round, plans: Iterable[Planned]) -> None:
    moves = [
        BotMove(
            round_id=round.id,
            racer=racer,
            stage=stage,
            row=row,
            word=word,
            due_at=round.starts_at + timedelta(seconds=seconds),
        )
        for racer, stage, row, word, seconds in plans
    ]
    BotMove.objects.bulk_create(moves)


def play_moves(room: Room, round: Round, until: datetime | None) -> None:
    """For a locked room: those due by then, or with None all of them. Only this writes a bot's game.

    An hour of a sprint may be due at once, so the moves are played in memory and each stage is written once.
    """
    moves = round.bot_moves.filter(due_at__lte=until) if until else round.bot_moves.all()
    if not (due := list(moves.order_by("due_at").values_list("racer", "stage", "word", "due_at"))):
        return
    first_stages = {racer: stage for racer, stage, _word, _at in reversed(due)}
    entries = round.entries.filter(racer__in=first_stages, stage__in=first_stages.values())
    stages = {
        entry.racer: entry
        for entry in entries.select_related("game__puzzle")
        if entry.stage == first_stages[entry.racer]
    }
    stored, dealer = [entry.game for entry in stages.values()], Dealer(round, stages.values())
    for racer, stage, word, at in due:
        if round.is_overdue(at):
            break
        game = stages[racer].game
        game.add_guess(word, at)
        # Screens learn of a later stage from the room's next state.
        if stage == first_stages[racer]:
            announce(Guessed(room.id, raise_version(room.id), racer, game.id, game.guesses, game.status, counts=False))
        if game.finished and (following := dealer.follow(stages[racer], at)):
            stages[racer] = following
    Game.objects.bulk_update(stored, ["guesses", "status", "begun_at", "finished_at"])
    dealer.store()
    moves.delete()
    if dealer.has_changed_round:
        mark_changed(room.id)
