"""Why a word cannot go on a list. Each reason follows the word in a sentence, and is empty when there is none."""

from collections.abc import Callable, Iterable, Sequence

from django.utils.text import Truncator, get_text_list
from django.utils.translation import gettext as _

from core.refusals import Refusal
from game.curation.queries import letters
from game.models.curation import MAX_WORD_LENGTH
from game.rules.editions import Edition
from game.words.vocabulary import Vocabulary
from wordlists.languages import Language


def as_guess(language: Language, word: str) -> str:
    """Any length will do, because blocks also hold for chat and for players' own words."""
    return "" if word in language.blocked() else misspelling(language, word, range(1, MAX_WORD_LENGTH + 1))


def as_answer(vocabulary: Vocabulary, edition: Edition, word: str) -> str:
    if word in vocabulary.blocked:
        return _("is blocked (to overrule that, allow it under Guesses)")
    if word in vocabulary.never_answers:
        return _("is blocked as an answer (to overrule that, allow it under Guesses)")
    return misspelling(vocabulary.language, word, edition.lengths)


def check(words: Iterable[str], objection: Callable[[str], str]) -> None:
    for word in words:
        if reason := objection(word):
            raise Refusal("invalid", _("“%(word)s” %(reason)s."), {"word": shortened(word), "reason": reason})


def shortened(word: str) -> str:
    """Safe to show on a page and in a terminal, whatever was typed."""
    if len(word) <= 40 and word.isprintable():
        return word
    return Truncator("".join(letter if letter.isprintable() else "�" for letter in word[:41])).chars(40)


def misspelling(language: Language, word: str, lengths: Sequence[int]) -> str:
    if foreign := language.foreign_sign(word):
        if foreign.isspace():
            return _("is more than one word")
        facts = {"sign": shortened(foreign), "language": language.name}
        return _("has “%(sign)s”: that is not a letter in %(language)s") % facts
    if len(word) not in lengths:
        return _("has %(letters)s, not %(needed)s") % {"letters": letters(len(word)), "needed": _either(lengths)}
    return ""


def _either(lengths: Sequence[int]) -> str:
    if len(lengths) > 3:
        return _("%(fewest)d to %(most)d") % {"fewest": min(lengths), "most": max(lengths)}
    return str(get_text_list([str(length) for length in lengths], _("or")))
