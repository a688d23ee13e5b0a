"""The one way in which decisions are written, so that every change is guarded, logged and can be undone."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from itertools import groupby

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from game.curation.queries import editions_in, first_changeable_day, list_name, reports_answered
from game.curation.services.loading import batches, bring_in_line, insert
from game.curation.summaries import COMMAND_LINE, ChangeFacts, sentence
from game.models import Change, Decision, Puzzle, Report
from game.models.curation import Topic
from game.puzzles.services import lock_dailies, shape_of
from game.rules import seeds
from game.rules.editions import EDITIONS
from game.words import lexicon
from game.words.vocabulary import Key, Vocabulary


@contextmanager
def curating(language: str) -> Iterator[Vocabulary]:
    """A transaction in which no other curator writes and no daily is drawn."""
    with transaction.atomic():
        lock_dailies()
        yield lexicon.stored_vocabulary(language)


def record(
    before: Vocabulary,
    wanted: Mapping[Key, str],
    author: User | None,
    summary: ChangeFacts | str,
    undoes: Change | None = None,
) -> Change:
    """For a caller who is `curating`. An empty value withdraws a decision. No author means the command line."""
    language = before.language.code
    after = before.amended(wanted)
    _check_no_list_emptied(before, after)
    if unpinned := _pins_of_withdrawn_words(before, after):
        wanted, after = {**wanted, **unpinned}, after.amended(unpinned)

    edits = []
    for key, value in wanted.items():
        previous = _place_daily(language, key, value) if key.topic == Topic.DAILY else before.decisions.get(key, "")
        edits.append([*key, previous, value])
    _store(before, wanted)
    bring_in_line(after)
    with translation.override("en"):
        in_english = sentence(summary, language)
    change = Change.objects.create(
        author=author,
        author_name=author.get_username() if author else COMMAND_LINE,
        language=language,
        summary=in_english,
        facts=None if isinstance(summary, str) else summary,
        edits=edits,
        words=" ".join(key.subject for key in wanted if key.topic != Topic.DAILY),
        undoes=undoes,
    )
    settle_answered(after, wanted, change)
    lexicon.announce(change)
    return change


def settle_answered(vocabulary: Vocabulary, decided: Iterable[Key], change: Change) -> None:
    """On whichever page a word is decided, its reports are done with."""
    for ids in batches(reports_answered(vocabulary, decided)):
        Report.objects.filter(id__in=ids).update(settled_by=change)


def _check_no_list_emptied(before: Vocabulary, after: Vocabulary) -> None:
    for edition in editions_in(before.language):
        if emptied := set(map(len, before.answers(edition.slug))) - set(map(len, after.answers(edition.slug))):
            facts = {"list": list_name(edition, before.language), "length": min(emptied)}
            raise Refusal("invalid", _("That would leave %(list)s with no answer of %(length)d letters."), facts)


def _pins_of_withdrawn_words(before: Vocabulary, after: Vocabulary) -> dict[Key, str]:
    def withdrawn(edition: str, word: str) -> bool:
        return word not in after.answers(edition) and (word in before.answers(edition) or word in newly_blocked)

    newly_blocked = after.blocked - before.blocked
    return {
        key: ""
        for key, word in after.decisions.items()
        if key.topic == Topic.DAILY
        and withdrawn(key.edition, word)
        and date.fromisoformat(key.subject) >= first_changeable_day(EDITIONS[key.edition])
    }


def _place_daily(language: str, key: Key, word: str) -> str:
    """Gives the word that the day had, pinned or drawn. Without a word, the day goes back to chance."""
    day = date.fromisoformat(key.subject)
    name = seeds.daily_key(EDITIONS[key.edition], language, day)
    stored = Puzzle.objects.filter(key=name)
    previous = stored.values_list("answer", flat=True).first() or ""
    # A new row, because the order of rows is the order in which words were taken from the list.
    stored.delete()
    if word:
        shape = shape_of(EDITIONS[key.edition], language, word)
        Puzzle.objects.create(
            key=name, kind=Puzzle.Kind.DAILY, edition=key.edition, language=language, day=day, **shape
        )
    return previous


def _store(before: Vocabulary, wanted: Mapping[Key, str]) -> None:
    language = before.language.code
    for (topic, edition), keys in groupby(sorted(wanted.keys() & before.decisions.keys()), lambda key: key[:2]):
        for subjects in batches([key.subject for key in keys]):
            Decision.objects.filter(language=language, topic=topic, edition=edition, subject__in=subjects).delete()
    rows = ((language, *key, value) for key, value in wanted.items() if value)
    insert(Decision, ("language", *Key._fields, "value"), rows)
