"""Bots' seats, and their games: worked out at the start of a round, and played onto their boards when due."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import partial
from random import Random
from secrets import choice
from typing import NamedTuple
from uuid import UUID

from accounts.identity.names import MAX_NAME_LENGTH
from core.prepared import insert, update
from game.models import BotMove, Game, Room, Round, Seat
from game.realtime.broadcast.hub import announce
from game.rounds.events import Guessed
from game.rounds.stages import Dealer
from game.rounds.versions import mark_changed, raise_version
from game.rules import bots, guessing
from game.rules.marks import marks
from game.rules.names import told_apart
from game.words import lexicon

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
    seat: Seat, answers: Sequence[str], max_guesses: int, time_limit: int | None, words: bots.Words
) -> list[Planned]:
    """Work out every guess of a bot, word after word until the time is up. This reads nothing."""
    moves: list[Planned] = []
    clock, chance = 0.0, Random()
    for board, answer in enumerate(answers, 1):
        game = bots.play(bots.LEVELS[seat.bot], partial(marks, answer=answer), max_guesses, words, chance)
        for row, move in enumerate(game, 1):
            clock += move.seconds
            if time_limit and clock >= time_limit:
                return moves
            moves.append(Planned(seat.id, board, row, move.word, round(clock, 3)))
    return moves


def store_plans(round: Round, plans: Iterable[Planned]) -> None:
    moves = [
        BotMove(
            round_id=round.id,
            racer=racer,
            board=board,
            row=row,
            word=word,
            due_at=round.starts_at + timedelta(seconds=seconds),
        )
        for racer, board, row, word, seconds in plans
    ]
    insert(moves)


def play_moves(room: Room, round: Round, until: datetime | None) -> None:
    """For a locked room: those due by then, or with None all of them. Only this writes a bot's game.

    An hour of a sprint may be due at once, so the moves are played in memory and each board is written once.
    """
    moves = round.bot_moves.filter(due_at__lte=until) if until else round.bot_moves.all()
    if not (due := list(moves.order_by("due_at").values_list("racer", "board", "word", "due_at"))):
        return
    first_boards = {racer: board for racer, board, _word, _at in reversed(due)}
    entries = round.entries.filter(racer__in=first_boards, board__in=first_boards.values())
    boards = {
        entry.racer: entry
        for entry in entries.select_related("game__puzzle")
        if entry.board == first_boards[entry.racer]
    }
    stored, dealer = [entry.game for entry in boards.values()], Dealer(round, boards.values())
    for racer, board, word, at in due:
        # A bot's own solve may have started the closing time.
        if round.is_overdue(at):
            break
        game = boards[racer].game
        _guess(game, word, at)
        # Screens learn of a later board from the room's next state.
        if board == first_boards[racer]:
            announce(Guessed(room.id, raise_version(room.id), racer, game.id, game.guesses, game.status, counts=False))
        if game.finished and (following := dealer.follow(boards[racer], at)):
            boards[racer] = following
    update(stored, "guesses", "status", "begun_at", "finished_at")
    dealer.store()
    moves.delete()
    if dealer.has_changed_round:
        mark_changed(room.id)


def _guess(game: Game, word: str, at: datetime) -> None:
    game.guesses = [*game.guesses, {"word": word, "at": at.timestamp()}]
    game.status = guessing.status(game.words, game.puzzle.answer, game.puzzle.max_guesses).value
    game.begun_at, game.finished_at = game.begun_at or at, at if game.finished else None
