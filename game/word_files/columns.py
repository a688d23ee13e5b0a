"""Which column is which, where no heading says so."""

from collections.abc import Callable, Mapping, Sequence

from game.rules.words import normalise
from game.word_files.cells import as_word, is_one_word
from wordlists.languages import Language

# The filled cells at the top of each column, by the column's position.
Samples = Mapping[int, Sequence[str]]
_LONGEST_WORD = 16


def columns_of_words(samples: Samples) -> list[int]:
    """Those that could be it, from the left."""
    words = {index: sum(map(is_one_word, cells)) for index, cells in samples.items()}
    most = max(words.values(), default=0)
    return [index for index, count in words.items() if 2 * count >= most]


def likeliest_words(samples: Samples, language: Language | None) -> int:
    """The first column of words, unless it holds people's names and a later one holds words of the language."""
    candidates = columns_of_words(samples) or [0]
    if language is None:
        return candidates[0]

    def known(cell: str) -> bool:
        word = normalise(as_word(cell), language)
        return len(word) <= _LONGEST_WORD and word in language.guesses(len(word))

    def holds_names(cells: Sequence[str]) -> bool:
        return _mostly(cells, str.istitle) and (not _mostly(cells, known) or 2 * len(set(cells)) <= len(cells))

    first, *later = candidates
    if later and holds_names(samples[first]):
        return next(
            (each for each in later if any(map(known, samples[each])) and not holds_names(samples[each])), first
        )
    return first


def likeliest_meanings(samples: Samples, words: int) -> int | None:
    """The first column of text after the words, or else one before them that does not hold names."""
    texts = [index for index, cells in samples.items() if is_text(cells)]
    before = [index for index in texts if index < words and _mostly(samples[index], _is_phrase)]
    return next(iter([index for index in texts if index > words] + before), None)


def _is_phrase(cell: str) -> bool:
    return " " in cell and not cell.istitle()


def is_text(cells: Sequence[str]) -> bool:
    """Not numbers, dates or amounts."""
    return _mostly(cells, lambda cell: sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell)))


def _mostly(cells: Sequence[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)
