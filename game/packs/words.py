"""What may go into a pack."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from core.refusals import Refusal
from game import editions
from game.curation.files.cells import TRUTH_VALUES, as_line
from game.curation.services.objections import misspelling, shortened
from game.models import Puzzle
from game.rules import packs
from game.rules.editions import EDITIONS, WORD_LENGTHS, Edition
from game.rules.packs import MOST_KEYS, letters_of
from game.rules.text.terms import Term, has_several_words
from game.words import lexicon
from game.words.names import is_rude
from game.words.vocabulary import Vocabulary
from wordlists.languages import DEFAULT, OTHER, language_named

# Letters that are spelled out one by one make one word.
_WORD_OF_TEXT = re.compile(r"(?:\b\w\W+){3,}\w\b|\S+")


class Line(NamedTuple):
    word: str
    clue: str

    @classmethod
    def typed(cls, word: str, clue: str) -> "Line":
        return cls(as_line(word), as_line(clue))

    @property
    def spelling(self) -> str:
        """A single word is lowered, as on the board. A longer term keeps its capitals: “der Hund”."""
        return self.word.lower() if self.word.isalpha() or self.word.isupper() else self.word

    def term(self, language: str) -> Term:
        return Term.of(self.word, language_named(language))


def edition_for(language: str) -> Edition:
    """The one whose keys and tiles a pack in this language is played with."""
    for edition in EDITIONS.values():
        if editions.has_language(edition, language) or (language == OTHER.code and editions.languages_of(edition)):
            return edition
    raise Refusal("invalid", _("This game doesn't come in that language."))


def count_problem(count: int) -> str:
    if 1 <= count <= packs.MOST_WORDS:
        return ""
    return _("A pack takes 1 to %(most)d words, and this has %(count)d.") % {"most": packs.MOST_WORDS, "count": count}


def line_problems(language: str, lines: Sequence[Line]) -> list[str]:
    """A sentence for each line that will not do, and an empty string for each other."""
    answers = [line.term(language).answer for line in lines]
    return [
        _word_problem(language, line, answers[:place]) or _clue_problem(language, line)
        for place, line in enumerate(lines)
    ]


def check(title: str, language: str, lines: Sequence[Line]) -> None:
    edition_for(language)
    count = count_problem(len(lines))
    problems = [count] if count else [*line_problems(language, lines), _keyboard_problem(language, lines)]
    if problems := list(filter(None, [_title_problem(title, language), *problems])):
        raise Refusal("invalid", " ".join(problems))


def takes_guess(puzzle: Puzzle, vocabulary: Vocabulary, word: str) -> bool:
    language = vocabulary.language
    if word in vocabulary.blocked or language.foreign_sign(word):
        return False
    # The few words that curators have allowed at some other length are no list.
    is_listed = language.guesses(len(word)) and not has_several_words(puzzle.term)
    return not is_listed or vocabulary.accepts(word) or word in puzzle.fellow_words.split()


def _title_problem(title: str, language: str) -> str:
    if not 1 <= len(title) <= packs.LONGEST_TITLE:
        return _("Give the pack a title of up to %(most)d characters.") % {"most": packs.LONGEST_TITLE}
    if rude := _rude_word(title, language):
        return _("The title has “%(rude)s”, which isn't allowed on this site.") % {"rude": rude}
    return ""


def _word_problem(language: str, line: Line, earlier: Sequence[str]) -> str:
    if not line.word:
        return _("This line needs a word.")
    if line.word in TRUTH_VALUES:
        text = _("%(value)s is one of Excel's truth values, and no word. If you mean the word, delete the “=”.")
        return text % {"value": TRUTH_VALUES[line.word]}
    term, facts = line.term(language), {"word": shortened(line.spelling)}
    if reason := misspelling(language_named(language), term.answer, packs.LENGTHS):
        return _("“%(word)s” %(reason)s.") % (facts | {"reason": reason})
    if len(line.spelling) > packs.LONGEST_TERM:
        return _("“%(word)s” is too long.") % facts
    judges = editions.offered_languages() if language == OTHER.code else [language]
    parts = [term.answer, *re.split("[ '’-]", line.word.lower())]
    if any(lexicon.vocabulary(judge).blocks(part) for judge in judges for part in parts):
        return _("“%(word)s” isn't allowed on this site.") % facts
    return _("“%(word)s” is in the list already.") % facts if term.answer in earlier else ""


def _clue_problem(language: str, line: Line) -> str:
    facts = {"word": shortened(line.spelling), "most": packs.LONGEST_CLUE}
    if len(line.clue) > packs.LONGEST_CLUE:
        return _("The clue for “%(word)s” is over %(most)d characters.") % facts
    if rude := _rude_word(line.clue, language):
        return _("The clue for “%(word)s” has “%(rude)s”, which isn't allowed on this site.") % (facts | {"rude": rude})
    return ""


def _keyboard_problem(language: str, lines: Sequence[Line]) -> str:
    if language != OTHER.code or len(letters_of(line.term(language).answer for line in lines)) <= MOST_KEYS:
        return ""
    return _("These words need a keyboard of more than %(most)d letters. Split the pack.") % {"most": MOST_KEYS}


def _rude_word(text: str, language: str) -> str:
    """Each word is judged as a name is, unless it is an ordinary one in the pack's language or in English."""
    for word in _WORD_OF_TEXT.findall(text):
        if is_rude(word, language) and not _is_ordinary(re.sub(r"\A\W+|\W+\Z", "", word.lower()), language):
            return shortened(word)
    return ""


def _is_ordinary(word: str, language: str) -> bool:
    vocabularies = [lexicon.vocabulary(each) for each in (language, DEFAULT)]
    # No list has such short words, and “ser” is rude in Czech but “to be” in Spanish.
    if len(word) < min(WORD_LENGTHS) and word.isalpha():
        return not any(each.blocks(word) or word in each.language.rude_roots() for each in vocabularies)
    return any(each.accepts(each.language.fold(word)) and not each.blocks(word) for each in vocabularies)
