from collections.abc import Sequence
from functools import lru_cache

CORRECT, PRESENT, ABSENT = "c", "p", "a"
# In a grid that an earlier row has solved.
DONE = "-"


# A room marks each of its rows again for every state that it sends.
@lru_cache(maxsize=2**14)
def marks(guess: str, answer: str) -> str:
    """Right spots first, then the rest from left to right while the answer has an unmarked copy."""
    unmarked = [wanted for given, wanted in zip(guess, answer, strict=True) if given != wanted]
    result = ""
    for given, wanted in zip(guess, answer, strict=True):
        if given == wanted:
            result += CORRECT
        elif given in unmarked:
            unmarked.remove(given)
            result += PRESENT
        else:
            result += ABSENT
    return result


def marks_of_rows(words: Sequence[str], answer: str) -> list[str]:
    """`answer` has a word for each grid, with spaces between them, and so has each row a group of marks."""
    return list(_rows(tuple(words), answer))


@lru_cache(maxsize=2**13)
def _rows(words: tuple[str, ...], answer: str) -> tuple[str, ...]:
    """Each guess finds the rows above it already marked."""
    return (*_rows(words[:-1], answer), marks_at(words, len(words), answer)) if words else ()


def solving_rows(rows: Sequence[str]) -> list[int | None]:
    """For each grid of these marks, the row that solved it, from 1."""
    grids = zip(*(row.split() for row in rows), strict=True)
    return [next((row for row, each in enumerate(grid, 1) if set(each) == {CORRECT}), None) for grid in grids]


def words_found(words: Sequence[str], answer: str) -> int:
    return sum(each in words for each in answer.split())


def marks_in_every_grid(guess: str, answer: str) -> str:
    return " ".join(marks(guess, each) for each in answer.split())


def marks_at(words: Sequence[str], row: int, answer: str) -> str:
    """Those of one row, from 1."""
    word, above = words[row - 1], words[: row - 1]
    return " ".join([DONE * len(each) if each in above else marks(word, each) for each in answer.split()])
