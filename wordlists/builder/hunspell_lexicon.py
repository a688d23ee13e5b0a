"""Slovak and Czech words, from a Hunspell dictionary."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from wordlists.builder.affixes import Affixes
from wordlists.builder.spelling import LENGTHS, fold_accents, playable

MIN_ANSWER_ZIPF = 3.0
# No rule takes more letters than this off a stem, so longer stems have no playable form.
MAX_SHORTENING = 5


@dataclass(frozen=True)
class Entry:
    stem: str
    flags: str
    tags: tuple[str, ...]


def is_slovak_noun(entry: Entry) -> bool:
    return "po:noun" in entry.tags


def is_czech_noun(entry: Entry) -> bool:
    """The Czech dictionary has no tags, but these flags are declensions of nouns."""
    return any(flag in "HLSZMKPUDV" for flag in entry.flags)


def parse_entry(line: str) -> Entry:
    head, *tags = line.split()
    stem, _, flags = head.partition("/")
    return Entry(stem, flags, tuple(tags))


class HunspellLexicon:
    def __init__(
        self,
        *,
        aff_text: str,
        dic_text: str,
        alphabet: frozenset[str],
        is_noun: Callable[[Entry], bool],
        zipf: Mapping[str, float],
    ) -> None:
        self._alphabet = alphabet
        self._affixes = Affixes(aff_text)
        self._is_noun = is_noun
        self._zipf = zipf
        self._entries: defaultdict[str, list[Entry]] = defaultdict(list)
        self._forbidden: set[str] = set()
        # The first line is the number of entries.
        for entry in map(parse_entry, filter(str.strip, dic_text.splitlines()[1:])):
            if self._affixes.forbidden_flag in set(entry.flags):
                self._forbidden.add(entry.stem)
            elif entry.stem.islower():
                self._entries[entry.stem].append(entry)

    def words(self) -> set[str]:
        longest = max(LENGTHS) + MAX_SHORTENING
        forms = (form for stem in self._entries if len(stem) <= longest for form in self.inflect(stem))
        return set(forms) - self._forbidden

    def inflect(self, entry: str) -> set[str]:
        return playable(self.all_forms(entry), self._alphabet)

    def all_forms(self, entry: str) -> set[str]:
        """`blog/B` takes the given flags; a bare word takes those that the dictionary has for it."""
        stem, slash, flags = entry.partition("/")
        paradigms = [flags] if slash else [known.flags for known in self._entries.get(stem, ())]
        forms = {stem}.union(*(self._affixes.inflect(stem, paradigm) for paradigm in paradigms))
        return {form for form in forms if self._alphabet.issuperset(form)}

    def lookalikes(self, spellings: set[str]) -> set[str]:
        # Inflecting the whole dictionary is slow, and every form holds the start of its stem.
        pieces = {word[start:end] for word in spellings for end in range(len(word) + 1) for start in range(end + 1)}
        stems = (stem for stem in self._entries if fold_accents(stem)[:-MAX_SHORTENING] in pieces)
        forms = {form for stem in stems for form in self.all_forms(stem)} - self._forbidden
        return {form for form in forms if fold_accents(form) in spellings}

    def candidates(self) -> dict[str, set[str]]:
        stems = playable(self._entries, self._alphabet)
        frequent = (stem for stem in stems if self._zipf.get(stem, 0) >= MIN_ANSWER_ZIPF)
        return {"daily-word": {stem for stem in frequent if self._is_used_as_noun(stem)}}

    def _is_used_as_noun(self, stem: str) -> bool:
        """A rare noun can be spelled like a frequent verb or name; a second form in use tells them apart."""
        return any(
            form != stem and form in self._zipf
            for entry in self._entries[stem]
            if self._is_noun(entry)
            for form in self._affixes.inflect(stem, entry.flags)
        )
