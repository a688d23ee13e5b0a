"""English words, from SCOWL, WordNet and word frequencies."""

from collections.abc import Callable, Mapping

from wordlists.builder.english_inflections import ed_forms, regular_forms, s_forms
from wordlists.builder.scowl import Scowl
from wordlists.builder.spelling import playable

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
    ) -> None:
        self._alphabet = alphabet
        self._scowl = scowl
        self._noun_share = noun_share
        self._zipf = zipf

    def words(self) -> set[str]:
        ordinary = self._scowl.up_to(GUESS_LEVEL)
        inflections = {form for word in ordinary for form in regular_forms(word)}
        rare = {
            word
            for word in self._scowl.up_to(RARE_GUESS_LEVEL)
            if word in inflections or (word in self._zipf and word not in self._scowl.names)
        }
        return playable(ordinary | rare, self._alphabet)

    def inflect(self, entry: str) -> set[str]:
        return playable(self.all_forms(entry), self._alphabet)

    def all_forms(self, entry: str) -> set[str]:
        """A bare word takes its regular forms that SCOWL has; `word/` stands for itself alone."""
        word, slash, _ = entry.partition("/")
        forms = set() if slash else {form for form in regular_forms(word) if form in self._scowl.levels}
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
