"""Choosing the words of days that have begun nowhere on earth."""

from datetime import date
from secrets import SystemRandom

from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from game.curation.queries import dailies, first_changeable_day, first_secret_day
from game.curation.services.changes import curating, record
from game.curation.services.objections import shortened
from game.curation.summaries import ChangeFacts
from game.models import Change
from game.models.curation import Topic
from game.puzzles.queries import nearby_dailies
from game.puzzles.services import daily_puzzle
from game.rules.calendar import DAY
from game.rules.drawing import draw, used_up, words_of
from game.rules.editions import Edition
from game.rules.text.words import normalise
from game.words import lexicon
from game.words.vocabulary import Key, Vocabulary

HORIZON = 3 * 366 * DAY


def reveal(edition: Edition, language: str, day: date) -> str:
    """The word of a current or coming day, drawn now if it has none yet."""
    if not first_secret_day(edition) <= day <= last_day(edition):
        raise Refusal("invalid", _("That day has no hidden word."))
    with curating(language):
        lexicon.recheck()
        return daily_puzzle(edition, language, day).answer


def pin(author: User | None, edition: Edition, language: str, day: date, word: str) -> Change:
    with curating(language) as vocabulary:
        word = normalise(word, vocabulary.language)
        check_pin(vocabulary, edition, day, word)
        return _record(vocabulary, author, edition, day, word, "pinned")


def swap(author: User | None, edition: Edition, language: str, day: date) -> Change:
    """Give the day another word, by chance."""
    with curating(language) as vocabulary:
        check_pin(vocabulary, edition, day, "")
        present = set(dailies(edition, language).filter(day=day).values_list("answer", flat=True))
        free = vocabulary.answers(edition.slug) - _taken(vocabulary, edition, day) - present
        if not free:
            raise Refusal("invalid", _("There is no unused answer to swap it for."))
        return _record(vocabulary, author, edition, day, draw(free, [], set(), SystemRandom()), "swapped")


def unpin(author: User | None, edition: Edition, language: str, day: date) -> Change | None:
    with curating(language) as vocabulary:
        check_pin(vocabulary, edition, day, "")
        if Key(Topic.DAILY, edition.slug, str(day)) not in vocabulary.decisions:
            return None
        return _record(vocabulary, author, edition, day, "", "unpinned")


def last_day(edition: Edition) -> date:
    return first_changeable_day(edition) + HORIZON


def check_pin(vocabulary: Vocabulary, edition: Edition, day: date, word: str) -> None:
    """With an empty word, checks only that the day may be changed."""
    played = dailies(edition, vocabulary.language.code).filter(day=day, games__isnull=False)
    if day < first_changeable_day(edition) or played.exists():
        raise Refusal("invalid", _("That day has already begun somewhere on earth, so its word stays."))
    if day > last_day(edition):
        raise Refusal("invalid", _("That day is more than three years away."))
    if word and word not in vocabulary.answers(edition.slug):
        text = _("“%(word)s” is not an active answer here. Add or restore it first.")
        raise Refusal("invalid", text, {"word": shortened(word)})
    if word in _taken(vocabulary, edition, day):
        # Which day is left unsaid: it may be today.
        text = _("“%(word)s” is taken by another daily. No word returns before its list is used up.")
        raise Refusal("invalid", text, {"word": word})


def _taken(vocabulary: Vocabulary, edition: Edition, day: date) -> set[str]:
    language = vocabulary.language.code
    others = dailies(edition, language).exclude(day=day).order_by("id").values_list("answer", flat=True)
    nearby = nearby_dailies(language, day)
    return used_up(vocabulary.answers(edition.slug), others) | set(
        words_of(nearby.exclude(day=day, edition=edition.slug).values_list("answer", flat=True))
    )


def _record(vocabulary: Vocabulary, author: User | None, edition: Edition, day: date, word: str, kind: str) -> Change:
    facts = ChangeFacts(kind=kind, edition=edition.slug, day=str(day))
    return record(vocabulary, {Key(Topic.DAILY, edition.slug, str(day)): word}, author, facts)
