"""Applies a review to a lexicon."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from wordlists.builder import BuildError
from wordlists.builder.lexicon import LENGTHS, Fold, FullLexicon, Lexicon, fold_accents
from wordlists.builder.review import Review


@dataclass(frozen=True)
class Lists:
    guesses: set[str]
    answers: dict[str, set[str]]
    blocked: set[str]
    never_answers: set[str]
    # The true spelling of each guess that has one, and is not written as on the board.
    spellings: dict[str, str] = field(default_factory=dict)
    # Rude as they stand, and guesses all the same, because an innocent word folds to them.
    rude_twins: set[str] = field(default_factory=set)

    def files(self) -> dict[str, str]:
        """The text of each file, by its name."""
        named = {"blocked.txt": self.blocked, "never-answers.txt": self.never_answers}
        by_length = {"guesses": self.guesses} | {f"answers-{key}": kept for key, kept in self.answers.items()}
        for stem, words in by_length.items():
            for length in LENGTHS:
                if of_length := {word for word in words if len(word) == length}:
                    named[f"{stem}-{length}.txt"] = of_length
        if self.rude_twins:
            named["rude-twins.txt"] = self.rude_twins
        for word, spelling in self.spellings.items():
            named.setdefault(f"spellings-{len(word)}.txt", set()).add(spelling)
        return {name: "".join(f"{word}\n" for word in sorted(words)) for name, words in named.items()}


def make_lists(lexicon: Lexicon, review: Review, fold: Fold = str, zipf: Mapping[str, float] | None = None) -> Lists:
    """Answers come from the review alone, so a candidate that nobody has read is never one.

    Words are blocked by their true spelling. Letters that an innocent word folds to as well stay a guess, and are
    never an answer.
    """
    innocent = {word.lower() for word in review.innocent}
    rude, unfit = (
        {form.lower() for form in _forms(lexicon, tier)} - innocent for tier in (review.blocked, review.never_answers)
    )
    known = (lexicon.words() | _forms(lexicon, review.extra_words)) - review.not_words
    words = {word for word in known if word.lower() not in rude}
    guesses, barred = set(map(fold, words)), set(map(fold, rude | unfit))
    kept = {edition: review.kept(edition) for edition in review.verdicts}
    for edition, chosen in kept.items():
        _refuse({word for word in chosen if fold(word) in barred}, f"Kept for {edition}, but in a blocked tier")
        _refuse(chosen - words, f"Kept for {edition}, but not an accepted guess")
    return Lists(
        guesses=guesses,
        answers={edition: set(map(fold, chosen)) for edition, chosen in kept.items()},
        blocked=set(map(fold, rude)) - guesses,
        never_answers=barred & guesses,
        rude_twins=rude & guesses,
        spellings=_spellings(words, set().union(*kept.values()), fold, zipf or {}),
    )


def unreviewed_candidates(lexicon: Lexicon, review: Review) -> dict[str, list[str]]:
    return {
        edition: sorted(candidates - set(review.verdicts.get(edition, ())))
        for edition, candidates in lexicon.candidates().items()
    }


def _spellings(words: set[str], answers: set[str], fold: Fold, zipf: Mapping[str, float]) -> dict[str, str]:
    """Of several words that fold alike, the answer stands for all, or else the most frequent."""

    def rank(word: str) -> tuple[float, bool, str]:
        return -zipf.get(word.casefold(), 0), word != fold(word), word

    of_answers = _by_tiles(answers, fold)
    _refuse({word for alike in of_answers.values() if len(alike) > 1 for word in alike}, "Kept, but folded alike")
    meant = _by_tiles(words, fold) | of_answers
    chosen = {tiles: min(alike, key=rank) for tiles, alike in meant.items()}
    return {tiles: word for tiles, word in chosen.items() if word != tiles}


def _by_tiles(words: set[str], fold: Fold) -> dict[str, list[str]]:
    found = defaultdict(list)
    for word in words:
        found[fold(word)].append(word)
    return dict(found)


def _forms(lexicon: Lexicon, entries: Iterable[str]) -> set[str]:
    return {form for entry in entries for form in lexicon.inflect(entry)}


def _refuse(words: set[str], problem: str) -> None:
    if words:
        raise BuildError(f"{problem}: {' '.join(sorted(words))}")


def with_every_blocked_spelling(lists: Lists, lexicon: FullLexicon, review: Review, fold: Fold = str) -> Lists:
    """An accentless spelling is left out if it could stand for an innocent word, unless the review lists it."""
    excused = {word.lower() for word in review.innocent}
    forms = {form.lower() for entry in review.blocked for form in lexicon.all_forms(entry)} - excused
    plainer = {plain(form) for form in forms for plain in (fold_accents, fold)} - forms
    innocent = (lexicon.lookalikes({fold_accents(word) for word in plainer}) | lists.guesses | excused) - forms
    blocked = forms | (plainer - {plain(word) for word in innocent for plain in (fold_accents, fold)})
    return replace(lists, blocked=(blocked | lists.blocked) - lists.guesses)
