"""English words, from SCOWL, WordNet, Webster's dictionary and word frequencies."""

from collections.abc import Callable, Iterable, Mapping, Set

from wordlists.builder.english.scowl import Scowl
from wordlists.builder.lexicon import playable

VOWELS = "aeiou"


def s_forms(word: str) -> set[str]:
    if _ends_in_consonant_y(word):
        return {word[:-1] + "ies"}
    if word.endswith(("s", "x", "z", "sh")):
        return {word + "es"}
    if word.endswith(("o", "ch")):
        return {word + "s", word + "es"}
    return {word + "s"}


def ed_forms(word: str) -> set[str]:
    if _ends_in_consonant_y(word):
        return {word[:-1] + "ied"}
    return {stem + "ed" for stem in _stems_before_vowel(word)}


def ing_forms(word: str) -> set[str]:
    return {stem + "ing" for stem in _stems_before_vowel(word)}


def regular_forms(word: str) -> set[str]:
    return s_forms(word) | ed_forms(word) | ing_forms(word)


def _ends_in_consonant_y(word: str) -> bool:
    return len(word) > 1 and word[-1] == "y" and word[-2] not in VOWELS


def _stems_before_vowel(word: str) -> set[str]:
    if word.endswith("e"):
        return {word[:-1]}
    if len(word) > 2 and word[-1] not in VOWELS + "wxy" and word[-2] in VOWELS and word[-3] not in VOWELS:
        # One syllable always doubles (rap, rapped: never raped); longer words depend on their stress.
        one_syllable = sum(letter in VOWELS for letter in word) == 1
        return {word + word[-1]} if one_syllable else {word, word + word[-1]}
    return {word}


ANSWER_LEVEL = 35
GUESS_LEVEL = 70
RARE_GUESS_LEVEL = 80
MIN_UNLIMITED_ZIPF = 2.4
MIN_DAILY_WORD_ZIPF = 3.3
MIN_NOUN_SHARE = 0.6


class EnglishLexicon:
    def __init__(
        self,
        *,
        scowl: Scowl,
        noun_share: Callable[[str], float],
        alphabet: frozenset[str],
        zipf: Mapping[str, float],
        webster: Set[str] = frozenset(),
        wordnet: Set[str] = frozenset(),
    ) -> None:
        self._alphabet = alphabet
        self._scowl = scowl
        self._noun_share = noun_share
        self._zipf = zipf
        self._webster = webster
        self._wordnet = wordnet

    def words(self) -> set[str]:
        ordinary = self._scowl.up_to(GUESS_LEVEL)
        rare = self._scowl.up_to(RARE_GUESS_LEVEL) - ordinary
        # Level 80 has many names in lower case (`texas`), but `sellers` is a plural whoever else it is.
        rare -= self._scowl.familiar_names - self._known_forms(ordinary)
        # SCOWL has already inflected the ordinary words: what level 95 adds to them is wrong (`taked`).
        obscure = self._vouched_for() - ordinary - rare
        obscure |= self._known_forms(rare | obscure)
        # SCOWL counts clipped words (`morph`) as abbreviations, where WordNet defines them.
        obscure -= self._scowl.names | (self._scowl.abbreviations - self._wordnet)
        return playable(ordinary | rare | obscure, self._alphabet)

    def inflect(self, entry: str) -> set[str]:
        return playable(self.all_forms(entry), self._alphabet)

    def all_forms(self, entry: str) -> set[str]:
        """A bare word takes its regular forms that SCOWL has; `word/` stands for itself alone."""
        word, slash, _ = entry.partition("/")
        forms = set() if slash else self._known_forms([word])
        return {word, *forms}

    def lookalikes(self, spellings: set[str]) -> set[str]:
        return spellings & self._scowl.levels.keys()

    def candidates(self) -> dict[str, set[str]]:
        stems = [word for word in self._scowl.up_to(ANSWER_LEVEL) if len(word) > 2]
        inflected = {form for stem in stems for form in s_forms(stem) | ed_forms(stem)}
        common = (word for word, level in self._scowl.shared_levels.items() if level <= ANSWER_LEVEL)
        zipf = {word: self._zipf.get(word, 0) for word in playable(common, self._alphabet) - inflected}
        return {
            "unlimited": {word for word in zipf if len(word) == 5 and zipf[word] >= MIN_UNLIMITED_ZIPF},
            "daily-word": {
                word for word in zipf if zipf[word] >= MIN_DAILY_WORD_ZIPF and self._noun_share(word) >= MIN_NOUN_SHARE
            },
        }

    def _vouched_for(self) -> set[str]:
        """Level 95 is full of junk (`vmsize`) and WordNet has misprints, so their words need a second witness."""
        listed = self._scowl.levels.keys()
        defined = {word for word in listed if word in self._webster or word in self._wordnet}
        in_use = {word for word in self._wordnet if word in self._zipf}
        conjugated = {word for word in listed if all(listed & forms(word) for forms in (s_forms, ed_forms, ing_forms))}
        return (defined | in_use | conjugated) - self._scowl.names

    def _known_forms(self, words: Iterable[str]) -> set[str]:
        return {form for word in words for form in regular_forms(word) if form in self._scowl.levels}
