"""The analysis of a game, and of a race. Whether someone may see one is the caller's to decide."""

from dataclasses import dataclass
from typing import Literal

from game.analysis.solving import reviews
from game.models import Entry, Game, Puzzle, Round
from game.rounds.queries import entries_of
from game.solver.records import Play, Review, TakenHint


@dataclass(frozen=True)
class RacerAnalysis:
    entry: Entry
    play: Play
    review: Review


def game_analysis(game: Game) -> tuple[Play, Review]:
    play = _play(game.puzzle, game, len(game.guesses), len(game.hints), game.hard)
    return play, reviews(game.puzzle, [play])[0]


def race_analysis(round: Round) -> list[RacerAnalysis]:
    """The winner first. Only what was played before the round ended is in it."""
    first_stages = [entry for entry in entries_of(round) if entry.stage == 1]
    entries = sorted(first_stages, key=lambda entry: (entry.rank is None, entry.rank, not entry.finished))
    plays = [
        # A racer who was cut off may have turned hard mode off afterwards.
        _play(round.puzzle, entry.game, entry.rows, entry.hints, entry.game.hard or (round.hard and entry.ranked))
        for entry in entries
    ]
    return list(map(RacerAnalysis, entries, plays, reviews(round.puzzle, plays)))


def leaders(racers: list[RacerAnalysis], by: Literal["skill", "luck"]) -> list[RacerAnalysis]:
    """Everyone who shares the top score. One fine guess and no more does not beat a finished game."""
    scored = [racer for racer in racers if racer.entry.ranked and getattr(racer.review, by) is not None]
    field = [racer for racer in scored if racer.entry.finished] or scored
    top = max((getattr(racer.review, by) for racer in field), default=None)
    return [racer for racer in field if getattr(racer.review, by) == top]


def _play(puzzle: Puzzle, game: Game, rows: int, hints: int, hard: bool) -> Play:
    taken = [TakenHint(hint["letter"], hint["position"], hint["row"]) for hint in game.hints[:hints]]
    chosen = puzzle.kind == Puzzle.Kind.CHALLENGE
    return Play(puzzle.answer, tuple(game.words[:rows]), tuple(taken), hard=hard, chosen=chosen)
