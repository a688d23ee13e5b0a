"""A language's words, from a Hunspell dictionary."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from wordlists.builder.hunspell.affixes import Affixes
from wordlists.builder.lexicon import LENGTHS, Fold, fold_accents, playable

MIN_ANSWER_ZIPF = 3.0
# No rule takes more letters than this off a stem, so longer stems have no playable form.
MAX_SHORTENING = 5
_LONGEST = max(LENGTHS)


@dataclass(frozen=True)
class Entry:
    stem: str
    flags: str
    tags: tuple[str, ...]


def parse_entry(line: str) -> Entry:
    # European Portuguese writes its tags as `[CAT=nc,G=f]`.
    head, _, rest = line.replace("\t", " ").partition(" ")
    tags = re.findall(r"[^\s\[\],]+", rest)
    stem, _, flags = head.partition("/")
    return Entry(stem, flags, tuple(tags))


class HunspellLexicon:
    """Its words are in their true spelling. `fold` only decides which of them fit a board."""

    def __init__(
        self,
        *,
        aff_text: str,
        dic_text: str,
        alphabet: frozenset[str],
        is_noun: Callable[[Entry], bool],
        zipf: Mapping[str, float],
        fold: Fold = str,
        min_zipf: Mapping[str, float] | None = None,
        skipped_tags: Collection[str] = (),
        capitalises_nouns: bool = False,
    ) -> None:
        self._alphabet = alphabet
        self._affixes = Affixes(aff_text)
        self._is_noun = is_noun
        self._zipf = zipf
        self._fold = fold
        self._min_zipf = min_zipf or {"daily-word": MIN_ANSWER_ZIPF}
        self._capitalises_nouns = capitalises_nouns
        self._entries: defaultdict[str, list[Entry]] = defaultdict(list)
        self._forbidden: set[str] = set()
        # The first line is the number of entries, and a comment is indented.
        lines = self._affixes.spelled_out(dic_text).splitlines()[1:]
        for entry in (parse_entry(line) for line in lines if line[:1].strip()):
            if self._affixes.forbidden_flag in set(self._affixes.flags(entry.flags)):
                self._forbidden |= {entry.stem, *self._affixes.inflect(entry.stem, entry.flags)}
            elif self._is_cased_as_a_word(entry.stem) and not any(tag in skipped_tags for tag in entry.tags):
                self._entries[entry.stem].append(entry)

    def words(self) -> set[str]:
        longest = _LONGEST + MAX_SHORTENING
        stems = (stem for stem in self._entries if len(stem) <= longest and not self._may_be_a_name(stem))
        return {form for stem in stems for form in self.inflect(stem)} - self._forbidden

    def inflect(self, entry: str) -> set[str]:
        # Folding never shortens a word, and most forms are too long to be worth it.
        short = (form for form in self._forms(entry) if len(form) <= _LONGEST and self._is_cased_as_a_word(form))
        return playable(short, self._alphabet, self._fold)

    def all_forms(self, entry: str) -> set[str]:
        cased = filter(self._is_cased_as_a_word, self._forms(entry))
        return {form for form in cased if self._alphabet.issuperset(self._fold(form))}

    def lookalikes(self, spellings: set[str]) -> set[str]:
        # Inflecting the whole dictionary is slow, and every form holds the start of its stem.
        pieces = {word[start:end] for word in spellings for end in range(len(word) + 1) for start in range(end + 1)}
        stems = (stem for stem in self._entries if fold_accents(stem.lower())[:-MAX_SHORTENING] in pieces)
        forms = {form for stem in stems for form in self.all_forms(stem)} - self._forbidden
        return {form.lower() for form in forms if fold_accents(form.lower()) in spellings}

    def candidates(self) -> dict[str, set[str]]:
        stems = (stem for stem in playable(self._entries, self._alphabet, self._fold) if stem in self.all_forms(stem))
        zipf = {stem: self._zipf.get(stem.casefold(), 0) for stem in stems if not self._may_be_a_name(stem)}
        fits = {"daily-word": self._is_used_as_noun, "unlimited": self._has_five_tiles}
        return {
            edition: {stem for stem in zipf if zipf[stem] >= least and fits[edition](stem)}
            for edition, least in self._min_zipf.items()
        }

    def _forms(self, entry: str) -> set[str]:
        """`blog/B` takes the given flags; a bare word takes those that the dictionary has for it."""
        stem, slash, flags = entry.partition("/")
        paradigms = [flags] if slash else [known.flags for known in self._entries.get(stem, ())]
        return set().union(*(self._affixes.inflect(stem, paradigm) for paradigm in paradigms or [""]))

    def _has_five_tiles(self, stem: str) -> bool:
        return len(self._fold(stem)) == 5

    def _is_cased_as_a_word(self, word: str) -> bool:
        return word.islower() or (self._capitalises_nouns and word.istitle())

    def _may_be_a_name(self, stem: str) -> bool:
        """A capital marks a name, unless the word declines as a noun does, alone or at the end of a compound."""
        if stem.islower():
            return False
        endings = (
            each for each in self._entries.get(stem.lower(), ()) if self._affixes.is_only_in_compounds(each.flags)
        )
        return not any(map(self._is_noun, [*self._entries[stem], *endings]))

    def _is_used_as_noun(self, stem: str) -> bool:
        """A rare noun can be spelled like a frequent verb or name; a second form in use tells them apart."""
        if self._capitalises_nouns:
            return stem.istitle()
        return any(
            form != stem and form in self._zipf
            for entry in self._entries[stem]
            if self._is_noun(entry)
            for form in self._affixes.inflect(stem, entry.flags)
        )
