"""Seating a bot, and working out its games at the start of a round."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from secrets import choice
from typing import NamedTuple
from uuid import UUID

from accounts.models import MAX_NAME_LENGTH
from game.models import Room, Seat
from game.rules import bots
from game.rules.cast import CAST, bot_named
from game.rules.clocks import to_millisecond
from game.rules.marks import marks_in_every_grid
from game.rules.text.names import told_apart
from game.words import lexicon

MOST_BOTS = 8


class Planned(NamedTuple):
    racer: UUID
    stage: int
    row: int
    word: str
    # From the start of the round.
    seconds: float


def new_bot(room: Room, level: str, beside: Iterable[Seat]) -> Seat:
    """Not yet stored."""
    taken = [*(seat.name for seat in beside), *room.seats.values_list("name", flat=True)]
    cast = [bot.name for bot in CAST if bot.level == level]
    names = [told_apart(name, taken, MAX_NAME_LENGTH) for name in cast]
    return Seat(room=room, name=choice([name for name in names if name in cast] or names), bot=level)


def words_for_bots(edition: str, language: str, length: int) -> bots.Words:
    everyday = tuple(sorted(word for word in lexicon.answers(edition, language) if len(word) == length))
    return bots.Words(everyday, partial(lexicon.vocabulary(language).guesses, length))


def plan(
    seat: Seat, answers: Sequence[str], max_guesses: int, time_limit: int | None, words: bots.Words
) -> list[Planned]:
    """Work out every guess of a bot, word after word until the time is up. This reads nothing."""
    moves: list[Planned] = []
    clock, chance = 0.0, Random()
    for stage, answer in enumerate(answers, 1):
        game = bots.play(
            bot_named(seat.name, seat.bot).way_of_playing(),
            partial(marks_in_every_grid, answer=answer),
            max_guesses,
            words,
            chance,
        )
        for row, move in enumerate(game, 1):
            clock += move.seconds
            if time_limit and clock >= time_limit:
                return moves
            moves.append(Planned(seat.id, stage, row, move.word, to_millisecond(clock)))
    return moves
