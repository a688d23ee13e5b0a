"""Decisions on words, which are folded here. Each function gives its change, or None if there was nothing to do."""

from collections.abc import Collection, Mapping
from functools import partial

from django.contrib.auth.models import User

from game.curation.queries import reports_answered
from game.curation.services import objections
from game.curation.services.changes import curating, record, settle_answered
from game.curation.summaries import on_words
from game.models import Change
from game.models.curation import Topic, Verdict
from game.rules.editions import EDITIONS, Edition
from game.rules.text.words import normalise
from game.words.vocabulary import Key, Vocabulary


def add_answers(
    author: User | None,
    edition: Edition,
    language: str,
    words: Collection[str],
    meanings: Mapping[str, str] | None = None,
) -> Change | None:
    """The meanings, which may also be those of older answers, go in with them as one change."""
    return _activate(author, edition, language, words, meanings or {}, "added")


def restore_answers(author: User | None, edition: Edition, language: str, words: Collection[str]) -> Change | None:
    return _activate(author, edition, language, words, {}, "restored")


def retire_answers(author: User | None, edition: Edition, language: str, words: Collection[str]) -> Change | None:
    """A retired word is still an accepted guess."""
    with curating(language) as vocabulary:
        listed = vocabulary.states(edition.slug).keys() & _folded(vocabulary, words)
        wanted = {Key(Topic.ANSWER, edition.slug, word): Verdict.RETIRED.value for word in listed}
        return _decide(vocabulary, wanted, author, "retired", edition)


def allow_guesses(author: User | None, language: str, words: Collection[str]) -> Change | None:
    return _judge_guesses(author, language, words, Verdict.ALLOWED.value, "allowed")


def block_guesses(author: User | None, language: str, words: Collection[str]) -> Change | None:
    """A blocked word is no answer either, in any edition."""
    return _judge_guesses(author, language, words, Verdict.BLOCKED.value, "blocked")


def reset_guesses(author: User | None, language: str, words: Collection[str]) -> Change | None:
    return _judge_guesses(author, language, words, "", "reset")


def define(author: User | None, language: str, word: str, meaning: str) -> Change | None:
    """An empty meaning brings back the bundled one."""
    with curating(language) as vocabulary:
        return _decide(vocabulary, _new_meanings(vocabulary, {word: " ".join(meaning.split())}), author, "defined")


def _new_meanings(vocabulary: Vocabulary, meanings: Mapping[str, str]) -> dict[Key, str]:
    lines = zip(_folded(vocabulary, meanings), meanings.values(), strict=True)
    return {Key(Topic.MEANING, "", word): line for word, line in lines if line != vocabulary.meaning(word)}


def _new_spellings(vocabulary: Vocabulary, typed: Collection[str], new: Collection[str]) -> dict[Key, str]:
    """A new word that was typed with its accents keeps them. Typed without, it is left to the dictionary."""
    pairs = zip(_folded(vocabulary, typed), map(normalise, typed), strict=True)
    return {
        Key(Topic.SPELLING, "", word): spelled
        for word, spelled in pairs
        if word in new and spelled not in (word, vocabulary.spelling(word).lower())
    }


def _folded(vocabulary: Vocabulary, words: Collection[str]) -> list[str]:
    return [normalise(word, vocabulary.language) for word in words]


def _activate(
    author: User | None, edition: Edition, language: str, words: Collection[str], meanings: Mapping[str, str], kind: str
) -> Change | None:
    with curating(language) as vocabulary:
        new = sorted(set(_folded(vocabulary, words)) - vocabulary.answers(edition.slug))
        objections.check(new, partial(objections.as_answer, vocabulary, edition))
        wanted = {Key(Topic.ANSWER, edition.slug, word): Verdict.ACTIVE.value for word in new}
        # An answer of the other edition has its spelling already.
        wanted |= _new_spellings(vocabulary, words, set(new).difference(*map(vocabulary.answers, EDITIONS)))
        return _decide(vocabulary, wanted | _new_meanings(vocabulary, meanings), author, kind, edition)


def _judge_guesses(
    author: User | None, language: str, words: Collection[str], verdict: str, kind: str
) -> Change | None:
    with curating(language) as vocabulary:
        folded = _folded(vocabulary, words)
        objections.check(folded, partial(objections.as_guess, vocabulary.language))
        wanted = {Key(Topic.GUESS, "", word): verdict for word in folded}
        if verdict == Verdict.ALLOWED:
            wanted |= _new_spellings(vocabulary, words, {word for word in folded if not vocabulary.accepts(word)})
        return _decide(vocabulary, wanted, author, kind)


def _decide(
    vocabulary: Vocabulary, wanted: Mapping[Key, str], author: User | None, kind: str, edition: Edition | None = None
) -> Change | None:
    new = {key: value for key, value in sorted(wanted.items()) if vocabulary.decisions.get(key, "") != value}
    spelling = vocabulary.amended(new).spelling
    if judged := [spelling(key.subject) for key in new if key.topic in (Topic.ANSWER, Topic.GUESS)]:
        return record(vocabulary, new, author, on_words(kind, judged, edition.slug if edition else ""))
    if new:
        return record(vocabulary, new, author, on_words("defined", [spelling(key.subject) for key in new]))
    if not reports_answered(vocabulary, wanted):
        return None
    change = record(vocabulary, {}, author, on_words("closed", sorted(key.subject for key in wanted)))
    settle_answered(vocabulary, wanted, change)
    return change
