"""What a finished game scores, and how that is written for sharing."""

from collections.abc import Sequence

from game.rules.marks import ABSENT, CORRECT, PRESENT, solving_rows


def points(*, won: bool, guesses: int, max_guesses: int, hints: int, hard: bool) -> int:
    if not won:
        return 0
    return max(0, 100 * (max_guesses - guesses + 1) + (50 if hard else 0) - 75 * hints)


def stars(*, won: bool, guesses: int, hints: int, grids: int = 1) -> int:
    if not won:
        return 0
    if guesses <= 2 + grids and hints == 0:
        return 3
    return 2 if guesses <= 4 + grids and hints <= 1 else 1


_SQUARES = str.maketrans({CORRECT: "🟩", PRESENT: "🟨", ABSENT: "⬜"})


def score(*, won: bool, guesses: int, max_guesses: int, hard: bool) -> str:
    return f"{guesses if won else 'X'}/{max_guesses}{'*' if hard else ''}"


def grid_of_squares(rows: Sequence[str]) -> str:
    """Several grids would not fit a chat, so each is only the number of the row that solved it."""
    if rows and " " in rows[0]:
        solved = solving_rows(rows)
        numbers = ["".join(f"{digit}\ufe0f\u20e3" for digit in str(row)) if row else "🟥" for row in solved]
        return "\n".join(" ".join(numbers[first : first + 2]) for first in range(0, len(numbers), 2))
    return "\n".join(row.translate(_SQUARES) for row in rows)


def share_text(headline: Sequence[str], rows: Sequence[str], url: str) -> str:
    grid = grid_of_squares(rows)
    return f"{' · '.join(headline)}\n\n{grid}\n\n{url}"
