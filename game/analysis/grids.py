"""The analysis of several words at once: for each grid, how many answers still fitted after each guess."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from game.models import Puzzle
from game.rules.bots import words_left
from game.words import lexicon


def narrowing(puzzle: Puzzle, guesses: Sequence[str]) -> list[dict[str, Any]]:
    """A row's cell is a count, True where it solves that grid, or None once the grid is solved."""
    answers = sorted({*lexicon.answers(puzzle.edition, puzzle.language), *puzzle.answer.split()})
    columns = [[*words_left(guesses, each, answers), *[True] * (each in guesses)] for each in puzzle.answer.split()]
    return [{"word": word, "cells": cells} for word, *cells in zip_longest(guesses, *columns)]
