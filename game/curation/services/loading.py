"""Keeps what is derived from the lists in step with them, after a curator's change and after an upgrade."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import Model

from game import editions
from game.curation.queries import dailies, editions_in, first_changeable_day
from game.models import Answer, Puzzle
from game.models.curation import LoadedLists, Topic
from game.puzzles.services import lock_dailies
from game.rules.editions import EDITIONS, Edition
from game.words import lexicon
from game.words.vocabulary import Key, Vocabulary


def load_lists_in_play() -> None:
    """For a start. Besides the site's own language, only one with a daily to draw again could not wait."""
    coming = Puzzle.objects.filter(day__gte=min(map(first_changeable_day, EDITIONS.values())))
    in_play = {editions.own_language(None), *coming.values_list("language", flat=True).distinct()}
    load_lists(only_changed=True, only=in_play)


def load_remaining_lists() -> None:
    """For the page that searches the answers of every language."""
    loaded = dict(LoadedLists.objects.values_list("language", "fingerprint"))
    if loaded != {code: each.answers_fingerprint() for code, each in editions.offered_languages().items()}:
        load_lists(only_changed=True)


def load_lists(*, only_changed: bool = False, only: Collection[str] | None = None) -> None:
    """Writes only what differs, and never a decision. `only_changed` skips the languages whose files are as before."""
    offered = editions.offered_languages()
    with transaction.atomic():
        lock_dailies()
        for derived in (Answer.objects, LoadedLists.objects):
            derived.exclude(language__in=list(offered)).delete()
        loaded = dict(LoadedLists.objects.values_list("language", "fingerprint"))
        for code, language in offered.items():
            if only is not None and code not in only:
                continue
            changed = loaded.get(code) != (fingerprint := language.answers_fingerprint())
            if changed or not (only_changed and Answer.objects.filter(language=code).exists()):
                bring_in_line(lexicon.stored_vocabulary(code))
            if changed:
                LoadedLists.objects.update_or_create(language=code, defaults={"fingerprint": fingerprint})
    lexicon.recheck()


def bring_in_line(vocabulary: Vocabulary) -> None:
    for edition in editions_in(vocabulary.language):
        _list_answers(vocabulary, edition)
        _forget_withdrawn_draws(vocabulary, edition)


def _list_answers(vocabulary: Vocabulary, edition: Edition) -> None:
    language = vocabulary.language.code
    rows = Answer.objects.filter(edition=edition.slug, language=language)
    listed, wanted = dict(rows.values_list("word", "state")), vocabulary.states(edition.slug)
    for words in batches(list(listed.keys() - wanted.keys())):
        rows.filter(word__in=words).delete()
    moved = [word for word, state in listed.items() if wanted.get(word, state) != state]
    for state in {wanted[word] for word in moved}:
        for words in batches([word for word in moved if wanted[word] == state]):
            rows.filter(word__in=words).update(state=state)
    new = ((edition.slug, language, word, wanted[word]) for word in sorted(wanted.keys() - listed.keys()))
    insert(Answer, ("edition", "language", "word", "state"), new)


def _forget_withdrawn_draws(vocabulary: Vocabulary, edition: Edition) -> None:
    """A coming day that chance gave a word which is no answer any more is drawn again when it is needed."""
    coming = dailies(edition, vocabulary.language.code).filter(day__gte=first_changeable_day(edition), games=None)
    for puzzle in coming:
        pinned = Key(Topic.DAILY, edition.slug, str(puzzle.day)) in vocabulary.decisions
        if not pinned and puzzle.answer not in vocabulary.answers(edition.slug):
            puzzle.delete()


# Within the number of values that either database takes in one statement.
_BATCH_SIZE = 900


Value = TypeVar("Value")


def batches(words: list[Value]) -> Iterator[list[Value]]:
    return (words[start : start + _BATCH_SIZE] for start in range(0, len(words), _BATCH_SIZE))


def insert(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Several times faster than `bulk_create`, which builds an object for every row."""
    if values := list(rows):
        quote = connection.ops.quote_name
        names, blanks = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
        with connection.cursor() as cursor:
            cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})", values)
