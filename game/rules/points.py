"""What a finished game scores, and how that is written for sharing."""

from collections.abc import Sequence

from game.rules.marks import ABSENT, CORRECT, PRESENT


def points(*, won: bool, guesses: int, max_guesses: int, hints: int, hard: bool) -> int:
    if not won:
        return 0
    return max(0, 100 * (max_guesses - guesses + 1) + (50 if hard else 0) - 75 * hints)


def stars(*, won: bool, guesses: int, hints: int) -> int:
    if not won:
        return 0
    if guesses <= 3 and hints == 0:
        return 3
    return 2 if guesses <= 5 and hints <= 1 else 1


_SQUARES = str.maketrans({CORRECT: "🟩", PRESENT: "🟨", ABSENT: "⬜"})


def score(*, won: bool, guesses: int, max_guesses: int, hard: bool) -> str:
    return f"{guesses if won else 'X'}/{max_guesses}{'*' if hard else ''}"


def grid_of_squares(rows: Sequence[str]) -> str:
    return "\n".join(row.translate(_SQUARES) for row in rows)


def share_text(headline: Sequence[str], rows: Sequence[str], url: str) -> str:
    grid = grid_of_squares(rows)
    return f"{' · '.join(headline)}\n\n{grid}\n\n{url}"
