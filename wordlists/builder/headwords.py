"""Measures the guesses against a dictionary that is never used to mend them: FreeDict's headwords."""

import gzip
import re
from collections.abc import Mapping
from pathlib import Path

from wordlists.builder import BuildError
from wordlists.builder.lexicon import playable
from wordlists.languages import Language

FOLDER = Path("/usr/share/dictd")
# Once in ten million words.
MIN_ZIPF = 2.0

# As in `banano /banˈano/ <n, m>`. A name is a `<pn>`.
_HEADWORD = re.compile(r"^(\w+) /.*/ <(n|v|adj|adv)\b", re.MULTILINE)


def read_freedict(pair: str) -> str:
    try:
        return gzip.decompress((FOLDER / f"freedict-{pair}.dict.dz").read_bytes()).decode()
    except FileNotFoundError:
        raise BuildError(f"This check needs a dictionary (apt-get install dict-freedict-{pair}).") from None


def headwords_in_use(text: str, language: Language, zipf: Mapping[str, float], *, capitalises_nouns: bool) -> set[str]:
    """The tiles of its ordinary words that fit a board, unless they are blocked."""
    cased = (
        word
        for word, kind in _HEADWORD.findall(text)
        if (word.istitle() if capitalises_nouns and kind == "n" else word.islower())
    )
    in_use = (word for word in cased if zipf.get(word.casefold(), 0) >= MIN_ZIPF)
    return set(map(language.fold, playable(in_use, frozenset(language.alphabet), language.fold))) - language.blocked()
