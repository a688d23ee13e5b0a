"""What may go into a pack."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from game import editions, lexicon
from game.models import Puzzle
from game.rules import packs
from game.rules.editions import EDITIONS, Edition
from game.rules.terms import has_several_words
from game.rules.words import normalise
from game.services.curation.objections import misspelling, shortened
from game.vocabulary import Vocabulary
from game.word_files.cells import as_line
from game.word_files.tables import tidy


class Line(NamedTuple):
    word: str
    clue: str

    @classmethod
    def typed(cls, word: str, clue: str) -> "Line":
        return cls(tidy(as_line(word)), as_line(clue))


def edition_for(language: str) -> Edition:
    """The one whose keys and tiles a pack in this language is played with."""
    for edition in EDITIONS.values():
        if editions.has_language(edition, language):
            return edition
    raise Refusal("invalid", _("This game doesn't come in that language."))


def title_problem(title: str) -> str:
    if 1 <= len(title) <= packs.LONGEST_TITLE:
        return ""
    return _("Give the pack a title of up to %(most)d characters.") % {"most": packs.LONGEST_TITLE}


def count_problem(count: int) -> str:
    if 1 <= count <= packs.MOST_WORDS:
        return ""
    return _("A pack takes 1 to %(most)d words, and this has %(count)d.") % {"most": packs.MOST_WORDS, "count": count}


def line_problems(language: str, lines: Sequence[Line]) -> list[str]:
    """A sentence for each line that will not do, and an empty string for each other."""
    vocabulary = lexicon.vocabulary(language)
    words = [normalise(line.word, vocabulary.language) for line in lines]
    return [_problem(vocabulary, line, words[place], words[:place]) for place, line in enumerate(lines)]


def check(title: str, language: str, lines: Sequence[Line]) -> None:
    edition_for(language)
    count = count_problem(len(lines))
    if problems := list(filter(None, [title_problem(title), *([count] if count else line_problems(language, lines))])):
        raise Refusal("invalid", " ".join(problems))


def _problem(vocabulary: Vocabulary, line: Line, word: str, earlier: Sequence[str]) -> str:
    if not line.word:
        return _("This line needs a word.")
    facts = {"word": shortened(line.word), "most": packs.LONGEST_CLUE}
    if reason := misspelling(vocabulary.language, word, packs.LENGTHS):
        return _("“%(word)s” %(reason)s.") % (facts | {"reason": reason})
    if vocabulary.blocks(line.word):
        return _("“%(word)s” isn't allowed on this site.") % facts
    if word in earlier:
        return _("“%(word)s” is in the list already.") % facts
    if len(line.clue) > packs.LONGEST_CLUE:
        return _("The clue for “%(word)s” is over %(most)d characters.") % facts
    return ""


def takes_guess(puzzle: Puzzle, vocabulary: Vocabulary, word: str) -> bool:
    language = vocabulary.language
    if word in vocabulary.blocked or language.foreign_sign(word):
        return False
    # The few words that curators have allowed at some other length are no list.
    is_listed = language.guesses(len(word)) and not has_several_words(puzzle.term)
    return not is_listed or vocabulary.accepts(word) or word in puzzle.fellow_words.split()
