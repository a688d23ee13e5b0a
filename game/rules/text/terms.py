"""A term is a pack's word as it is written out: “la mesa”, “ice cream”. Only some of it is typed."""

import re
from dataclasses import dataclass
from typing import Self

from wordlists.languages import Language

TILE = "_"
GAP = "____"
_BREAK = re.compile(r"((?<=[^ '-])(?:' |[ '-])(?=[^ '-])|(?<=[^ '-])'\Z)")
_PLAIN_SIGNS = str.maketrans("’‘ʼ´`‐‑", "'''''--")
# A shorter word turns up by chance inside others, as “art” does in “part”.
_SHORTEST_INSIDE_OTHERS = 5


@dataclass(frozen=True)
class Term:
    # With the space or apostrophe that ends it, or empty.
    article: str
    # The tiles of each of its words, and between them the spaces, hyphens and apostrophes.
    pieces: tuple[str, ...]

    @classmethod
    def of(cls, written: str, language: Language) -> Self:
        """`written` is in NFC, with single spaces."""
        text = written.lower().translate(_PLAIN_SIGNS)
        article = _article(text, language)
        return cls(article, tuple(_BREAK.split(language.fold(text.removeprefix(article).lstrip()))))

    @property
    def words(self) -> list[str]:
        return [word for word in self.pieces[::2] if word]

    @property
    def answer(self) -> str:
        return "".join(self.words)

    @property
    def outline(self) -> str:
        """As the board shows it: `la ____`."""
        shown = (piece if place % 2 else TILE * len(piece) for place, piece in enumerate(self.pieces))
        return self.article + "".join(shown)


def has_several_words(outline: str) -> bool:
    return len(re.findall(f"{TILE}+", outline)) > 1


def with_gaps(clue: str, term: Term, language: Language) -> str:
    """Return the clue with a gap wherever it would give the term's tiles away."""
    tiles = [(place, tile) for place, letter in enumerate(clue) for tile in language.fold(letter)]
    pattern = r"\W?".join(map(re.escape, term.words))
    if len(term.answer) < _SHORTEST_INSIDE_OTHERS:
        pattern = rf"\b{pattern}(?=(?:e?s|ed|ing)?\b)"
    for found in reversed(list(re.finditer(pattern, "".join(tile for _place, tile in tiles)))):
        clue = clue[: tiles[found.start()][0]] + GAP + clue[tiles[found.end() - 1][0] + 1 :]
    return clue


def _article(text: str, language: Language) -> str:
    """A noun of either gender may have two, as in “el/la estudiante”."""
    found = re.match(r"[^ ']+[ '](?=.)", text)
    return found[0] if found and set(found[0].rstrip().split("/")) <= set(language.articles) else ""
