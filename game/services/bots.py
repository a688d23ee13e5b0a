"""Bots' seats, and their games: worked out at the start of a round, and played onto their boards when due."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from random import Random
from secrets import choice
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from accounts.names import MAX_NAME_LENGTH
from game import lexicon
from game.broadcast.events import Guessed
from game.broadcast.hub import announce
from game.models import BotMove, Entry, Room, Round, Seat
from game.rules import bots, guessing
from game.rules.marks import marks
from game.rules.names import told_apart
from game.services.boards import follow_finished_game
from game.services.versions import mark_changed, raise_version

MOST_BOTS = 8
# They read the same in every language.
NAMES = ("Pixel", "Turbo", "Nova", "Echo", "Gizmo", "Orbit", "Vega", "Zippy", "Kiwi", "Tango", "Pluto", "Neon")


class Planned(NamedTuple):
    racer: UUID
    board: int
    row: int
    word: str
    # From the start of the round.
    seconds: float


def new_bot(room: Room, level: str, beside: Iterable[Seat]) -> Seat:
    """Not yet stored."""
    taken = [*(seat.name for seat in beside), *room.seats.values_list("name", flat=True)]
    names = [told_apart(name, taken, MAX_NAME_LENGTH) for name in NAMES]
    return Seat(room=room, name=choice([name for name in names if name in NAMES] or names), bot=level)


def words_for_bots(edition: str, language: str, length: int) -> bots.Words:
    everyday = sorted(word for word in lexicon.answers(edition, language) if len(word) == length)
    return bots.Words(everyday, partial(lexicon.vocabulary(language).guesses, length))


def plan(
    seats: Sequence[Seat], answers: Sequence[str], max_guesses: int, time_limit: int | None, words: bots.Words
) -> list[Planned]:
    """Every guess of these bots, word after word until the time is up. Reads nothing."""

    def moves_of(seat: Seat) -> Iterator[Planned]:
        clock = 0.0
        for board, answer in enumerate(answers, 1):
            game = bots.play(bots.LEVELS[seat.bot], partial(marks, answer=answer), max_guesses, words, Random())
            for row, move in enumerate(game, 1):
                clock += move.seconds
                if time_limit and clock >= time_limit:
                    return
                yield Planned(seat.id, board, row, move.word, round(clock, 3))

    return [move for seat in seats for move in moves_of(seat)]


def store_plans(round: Round, plans: Iterable[Planned]) -> None:
    moves = [
        BotMove(
            round=round,
            racer=racer,
            board=board,
            row=row,
            word=word,
            due_at=round.starts_at + timedelta(seconds=seconds),
        )
        for racer, board, row, word, seconds in plans
    ]
    BotMove.objects.bulk_create(moves)


def rooms_with_moves_due() -> set[int]:
    due = BotMove.objects.filter(due_at__lte=timezone.now(), round__room__isnull=False)
    return set(due.values_list("round__room", flat=True))


def play_moves(room: Room, round: Round, until: datetime | None) -> None:
    """For a locked room: those due by then, or with None all of them. Only this writes a bot's game."""
    moves = round.bot_moves.filter(due_at__lte=until) if until else round.bot_moves.all()
    if not (due := list(moves.order_by("due_at"))):
        return
    for move in due:
        # A bot's own solve may have started the closing time.
        if not round.is_overdue(move.due_at):
            _play(room, round, move)
    moves.delete()


def _play(room: Room, round: Round, move: BotMove) -> None:
    entry = Entry.objects.select_related("game__puzzle").get(round=round, racer=move.racer, board=move.board)
    game, puzzle = entry.game, entry.game.puzzle
    game.guesses = [*game.guesses, {"word": move.word, "at": move.due_at.timestamp()}]
    game.status = guessing.status(game.words, puzzle.answer, puzzle.max_guesses).value
    game.begun_at, game.finished_at = game.begun_at or move.due_at, move.due_at if game.finished else None
    game.save(update_fields=["guesses", "status", "begun_at", "finished_at"])
    announce(Guessed(room.id, raise_version(room.id), move.racer, game.id, game.guesses, game.status, counts=False))
    if game.finished and follow_finished_game(round, game, move.due_at):
        mark_changed(room.id)
