"""Puzzles with a known answer, for tests in process."""

from game.models import Puzzle
from game.rules.seeds import new_seed


def seed(answer, edition="unlimited", language="en"):
    return Puzzle.objects.create(
        key=new_seed(), kind="free", edition=edition, language=language, answer=answer, max_guesses=len(answer) + 1
    ).key


def answer_of(game):
    return Puzzle.objects.get(key=game["puzzle"]).answer


def refusal(response):
    return response.status_code, response.json()["code"]
