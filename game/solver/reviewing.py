"""Going through a game, guess by guess."""

from collections.abc import Sequence

import numpy as np

from game.rules.hard_mode import found_letters, solved_spots
from game.solver.choosing import EXACT_UP_TO, Demands, Solver
from game.solver.marking import Guesses, Indices, Marks, letters_of, spell_marks, word_array
from game.solver.records import FEW_WORDS, Play, Rated, Review, Step, TakenHint
from game.solver.search import expected_bits


def review(solver: Solver, play: Play) -> Review:
    """The solver must know the play's answer as a word, though not as an answer."""
    answer = int(np.searchsorted(solver.words, play.answer))
    whole_dictionary = play.chosen and answer not in solver.answers
    # An answer that has left the list since was on it when it was drawn.
    possible = solver.everything if whole_dictionary else np.union1d(solver.answers, [answer])
    start, steps = len(possible), []
    for row, word in enumerate(play.words):
        before_hints, earlier = len(possible), play.words[:row]
        hints = tuple(hint for hint in play.hints if hint.row == row)
        for hint in hints:
            possible = _after_hint(solver, possible, hint, earlier, play.answer)

        outcomes = Guesses(word_array([word])).mark(solver.words[possible])
        came = int(outcomes[0, np.searchsorted(possible, answer)])
        left = possible[outcomes[0] == came]
        winning = 3 ** len(word) - 1
        could_win = bool((outcomes == winning).any())
        played = Rated(word, float(expected_bits(outcomes)[0]))
        must_win = len(possible) == 1 or row == len(word)
        best = solver.choose_to_win(possible) if must_win else solver.choose(possible, _demands(play, row))
        if played.bits > best.bits and not must_win:
            # It was not shortlisted, or is no longer accepted.
            best = played
        steps.append(
            Step(
                word=word,
                marks=spell_marks(came, len(word)),
                hints=hints,
                before_hints=before_hints,
                before=len(possible),
                after=len(left),
                words_left=tuple(solver.words[left].tolist()) if len(left) <= FEW_WORDS else (),
                could_win=could_win,
                must_win=must_win,
                bits=played.bits,
                best=best,
                shortlisted=len(possible) > EXACT_UP_TO,
                skill=100 * could_win if must_win else int(100 * (played.bits / best.bits)),
                luck=_luck(outcomes[0], came, winning),
                best_could_win=best.word in solver.words[possible],
            )
        )
        possible = left
    return Review(tuple(steps), start, whole_dictionary)


def _demands(play: Play, row: int) -> Demands:
    binding = play.words[:row] if play.hard else ()
    spots, copies = solved_spots(binding, play.answer), found_letters(binding, play.answer)
    return Demands(tuple(spots.items()), tuple(sorted(copies.items())))


def _after_hint(solver: Solver, possible: Indices, hint: TakenHint, earlier: Sequence[str], answer: str) -> Indices:
    """A hint without a position says that its letter is in some spot not yet solved."""
    unsolved = set(range(1, len(answer) + 1)) - solved_spots(earlier, answer).keys()
    columns = [position - 1 for position in ([hint.position] if hint.position else unsolved)]
    return possible.compress((letters_of(solver.words[possible])[:, columns] == ord(hint.letter)).any(axis=1))


def _luck(outcomes: Marks, came: int, winning: int) -> int | None:
    """The share of possible answers that would have left more words, with ties counting half."""
    if (outcomes == came).all():
        return None
    left_by_marks = np.bincount(outcomes, minlength=winning + 1)
    left_by_marks[winning] = 0
    might_have_left, left = left_by_marks[outcomes], left_by_marks[came]
    return round(50 * float((might_have_left > left).mean() + (might_have_left >= left).mean()))
