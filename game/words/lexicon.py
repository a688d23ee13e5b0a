"""The words in force: what may be guessed, what may be an answer, and what an answer means.

Each process keeps them in memory, and asks the database about once a second whether a curator has changed anything.
"""

import time
from dataclasses import dataclass, field, replace
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from core.prepared import prepared
from game.models import Change, Decision
from game.rules.editions import EDITIONS
from game.words.vocabulary import Key, Vocabulary
from wordlists.languages import Language, language_named, languages

RECHECK_SECONDS = 1.0


def accepts(language: str, word: str) -> bool:
    return vocabulary(language).accepts(word)


def guesses(language: str, length: int) -> frozenset[str]:
    return vocabulary(language).guesses(length)


def answers(edition: str, language: str) -> frozenset[str]:
    """The active answers, of every length."""
    words, edition = vocabulary(language), EDITIONS[edition].list_of
    # Curators cannot empty a list, but an upgrade could take away the last answers that they had left on it.
    return words.answers(edition) or words.bundled_answers(edition) - words.blocked


def meaning(language: str, word: str) -> str:
    """A one-line definition, or an empty string."""
    return vocabulary(language).meaning(word)


def spelling(language: str, word: str) -> str:
    """For wherever a word is read and not played. A language that the server no longer has leaves it as it is."""
    return vocabulary(language).spelling(word) if language in languages() else word


def vocabulary(language: str) -> Vocabulary:
    return _memory.vocabulary(language_named(language))


def remembered(language: str) -> Vocabulary | None:
    """`vocabulary`, if that would not have to ask the database."""
    check = _memory.recent()
    return check.vocabularies.get(language_named(language)) if check else None


def stored_vocabulary(language: str) -> Vocabulary:
    """Straight from the database, for whoever is about to change it."""
    rows = Decision.objects.filter(language=language).values_list("topic", "edition", "subject", "value")
    return Vocabulary(
        language_named(language), {Key(topic, edition, subject): value for topic, edition, subject, value in rows}
    )


def recheck() -> None:
    """Make the next look-up ask the database."""
    _memory.era = object()


def announce(change: Change) -> None:
    """Put a change into force in this process at once. Call it inside the change's transaction."""
    _memory.uncommitted.add(change.revision)
    recheck()
    transaction.on_commit(partial(_memory.uncommitted.discard, change.revision))
    transaction.on_commit(recheck)


@dataclass(frozen=True)
class _Check:
    revision: UUID | None = None
    at: float = 0
    era: object = None
    vocabularies: dict[Language, Vocabulary] = field(default_factory=dict)


class _Memory:
    """Has no lock: a thread that waited for one inside a transaction would hold up the database with it."""

    def __init__(self) -> None:
        self.era = object()
        # What was read at one of these may be rolled back, or be invisible to other threads, so it is never trusted.
        self.uncommitted: set[UUID] = set()
        self._check = _Check()
        self._newest: dict[Language, Vocabulary] = {}

    def vocabulary(self, language: Language) -> Vocabulary:
        known = (self.recent() or self._renew()).vocabularies
        if language not in known:
            stored, newest = stored_vocabulary(language.code), self._newest.get(language)
            # A change in one language leaves the sets of the others, and whatever was cached on them, alone.
            unchanged = newest if newest and newest.decisions == stored.decisions else stored
            self._newest[language] = known.setdefault(language, unchanged)
        return known[language]

    def recent(self) -> _Check | None:
        check = self._check
        young = check.era is self.era and 0 <= time.monotonic() - check.at < RECHECK_SECONDS
        return check if young and check.revision not in self.uncommitted else None

    def _renew(self) -> _Check:
        check, era, now = self._check, self.era, time.monotonic()
        [(revision,)] = _latest_revision() or [(None,)]
        self._check = check = replace(check if revision == check.revision else _Check(revision), at=now, era=era)
        return check


@prepared
def _latest_revision() -> QuerySet[Change, tuple[UUID | None]]:
    return Change.objects.order_by("-id").values_list("revision")[:1]


_memory = _Memory()
