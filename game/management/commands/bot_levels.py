from argparse import ArgumentParser
from functools import partial
from itertools import cycle
from random import Random
from statistics import fmean, median
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.rules import bots
from game.rules.cast import CAST
from game.rules.editions import EDITIONS, UNLIMITED
from game.rules.marks import marks_in_every_grid
from wordlists.languages import DEFAULT, languages


class Command(BaseCommand):
    help = "Lets each level of bot play the bundled answers, and prints how it does. It stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=1000, help="For each level.")
        parser.add_argument("--edition", choices=EDITIONS, default=UNLIMITED.slug)
        parser.add_argument("--language", choices=languages(), default=DEFAULT)
        parser.add_argument("--length", type=int, default=5)
        parser.add_argument("--seed", type=int, default=1)

    def handle(
        self, *args: Any, games: int, edition: str, language: str, length: int, seed: int, **options: Any
    ) -> None:
        lists, rows, chance = languages()[language], EDITIONS[edition].max_guesses(length), Random(seed)
        words = bots.Words(
            tuple(sorted(lists.answers(EDITIONS[edition].list_of, length))), partial(lists.guesses, length)
        )
        if not words.everyday:
            raise CommandError("That edition has no answers of that length in that language.")
        if games < 1:
            raise CommandError("--games must be at least 1.")
        self.stdout.write(f"level   mean guesses (a loss as {rows + 1})  lost  median seconds")
        for name in bots.LEVELS:
            ways = cycle(bot.way_of_playing() for bot in CAST if bot.level == name)
            answers = [" ".join(chance.sample(words.everyday, EDITIONS[edition].grids)) for _ in range(games)]
            played = [
                (bots.play(next(ways), partial(marks_in_every_grid, answer=each), rows, words, chance), each)
                for each in answers
            ]
            won = [set(answer.split()) <= {move.word for move in moves} for moves, answer in played]
            guesses = [len(moves) if is_won else rows + 1 for (moves, _), is_won in zip(played, won, strict=True)]
            seconds = median(sum(move.seconds for move in moves) for moves, _ in played)
            self.stdout.write(f"{name:7} {fmean(guesses):26.2f} {guesses.count(rows + 1) / games:5.0%} {seconds:15.0f}")
