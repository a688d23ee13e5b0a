"""The bundled lists. A language is a folder under `data/` that holds a `language.toml`."""

import tomllib
import unicodedata
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
DEFAULT = "en"
# What a file in any language may be saved in.
UNICODE = ("utf_8", "utf_16")


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    alphabet: str
    keyboard: tuple[str, ...]
    dictionary_url: str
    folder: Path
    # For reading people's own lists of words.
    encodings: tuple[str, ...] = UNICODE
    word_headings: tuple[str, ...] = ()
    meaning_headings: tuple[str, ...] = ()
    other_headings: tuple[str, ...] = ()
    total_labels: tuple[str, ...] = ()
    # What may stand before a pack's word, and is shown but not typed.
    articles: tuple[str, ...] = ()
    # What stands on the board for a letter that has no tile of its own, by code point.
    folding: Mapping[int, str] = field(default_factory=dict)
    # Count as one letter in the language, and take two tiles.
    digraphs: tuple[str, ...] = ()

    def __hash__(self) -> int:
        """Every guess looks its language up, and hashing all the fields is slow."""
        return hash(self.code)

    def fold(self, word: str) -> str:
        """A word in NFC as it stands on the board."""
        return word.lower().translate(self.folding)

    def foreign_sign(self, word: str) -> str:
        """The first character of a folded word that has no tile, or an empty string."""
        return word.lstrip(self.alphabet)[:1]

    def spelling(self, word: str) -> str:
        """A word of the board as a dictionary prints it, with its accents and its capital."""
        return _spellings(self, len(word)).get(word, word)

    def guesses(self, length: int) -> frozenset[str]:
        return _words(self.folder / f"guesses-{length}.txt")

    def answers(self, edition: str, length: int) -> frozenset[str]:
        """Empty where this language has no such list."""
        return _words(self.folder / f"answers-{edition}-{length}.txt")

    def has_answers(self, edition: str) -> bool:
        """Reads no list, so that a language which nobody plays takes no memory."""
        return _has_files(self.folder, f"answers-{edition}-*.txt")

    def answers_fingerprint(self) -> int:
        """Changes with the files that say which words are answers."""
        files = [*sorted(self.folder.glob("answers-*.txt")), *self.folder.glob("blocked.txt")]
        return zlib.crc32(b"".join(path.name.encode() + path.read_bytes() for path in files))

    def blocked(self) -> frozenset[str]:
        return _words(self.folder / "blocked.txt")

    def rude_twins(self) -> frozenset[str]:
        """Rude when written so, but accepted on the board, where they also stand for a word with accents."""
        return _words(self.folder / "rude-twins.txt")

    def rude_roots(self) -> frozenset[str]:
        """What makes a name rude even inside a longer word."""
        return _entries(self.folder / "names" / "rude-roots.txt")

    def gravest_words(self) -> frozenset[str]:
        """The few that are refused in a name even if its writer has another language."""
        return _entries(self.folder / "names" / "gravest.txt")

    def innocent_names(self) -> frozenset[str]:
        """Names, words and parts of them that only look like a blocked word or a rude root to this language."""
        return _entries(self.folder / "names" / "innocent.txt")

    def never_answers(self) -> frozenset[str]:
        return _words(self.folder / "never-answers.txt")

    def definitions(self) -> dict[str, str]:
        return _definitions(self.folder / "definitions.tsv")


class _AnyAlphabet(Language):
    """Has no lists of its own, and takes every letter that is written from left to right."""

    def foreign_sign(self, word: str) -> str:
        return next((sign for sign in word if not _can_be_a_tile(sign)), "")

    def blocked(self) -> frozenset[str]:
        return languages()[DEFAULT].blocked()


def _can_be_a_tile(sign: str) -> bool:
    # A browser counts a character past U+FFFF as two.
    is_letter = unicodedata.category(sign)[0] in "LM" and sign <= "\uffff"
    return is_letter and unicodedata.bidirectional(sign) in ("L", "NSM")


# For packs in a language that the server does not have. An accent that joins no letter, such as a stress mark, is lost.
OTHER = _AnyAlphabet(
    code="other",
    name="Other",
    alphabet="",
    keyboard=(),
    dictionary_url="",
    folder=DATA / "other",
    folding=dict.fromkeys(range(0x300, 0x370), "") | {ord("ς"): "σ", ord("ß"): "ss"},
)


def language_named(code: str) -> Language:
    """Any language that a puzzle can be in, so `OTHER` too."""
    return OTHER if code == OTHER.code else languages()[code]


@cache
def languages() -> dict[str, Language]:
    """Every language by its code, the default one first."""
    found = [_read(path) for path in sorted(DATA.glob("*/language.toml"))]
    return {each.code: each for each in sorted(found, key=lambda each: each.code != DEFAULT)}


def _read(path: Path) -> Language:
    facts = tomllib.loads(path.read_text(encoding="utf-8"))
    return Language(
        code=path.parent.name,
        name=facts["name"],
        alphabet=facts["alphabet"],
        keyboard=tuple(facts["keyboard"]),
        dictionary_url=facts.get("dictionary_url", ""),
        folder=path.parent,
        encodings=(*UNICODE, *facts.get("encodings", ())),
        word_headings=tuple(facts.get("word_headings", ())),
        meaning_headings=tuple(facts.get("meaning_headings", ())),
        other_headings=tuple(facts.get("other_headings", ())),
        total_labels=tuple(facts.get("total_labels", ())),
        articles=tuple(facts.get("articles", ())),
        folding={ord(typed): tiles for tiles, letters in facts.get("folding", {}).items() for typed in letters},
        digraphs=tuple(facts.get("digraphs", ())),
    )


@cache
def _has_files(folder: Path, pattern: str) -> bool:
    return any(path.stat().st_size for path in folder.glob(pattern))


@cache
def _words(path: Path) -> frozenset[str]:
    return frozenset(path.read_text(encoding="utf-8").split()) if path.exists() else frozenset()


@cache
def _entries(path: Path) -> frozenset[str]:
    """Of a list that is not built, and may have comments."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


@cache
def _spellings(language: Language, length: int) -> dict[str, str]:
    path = language.folder / f"spellings-{length}.txt"
    spelled = path.read_text(encoding="utf-8").split() if path.exists() else []
    return {language.fold(word): word for word in spelled}


@cache
def _definitions(path: Path) -> dict[str, str]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return dict(line.split("\t", 1) for line in lines)
