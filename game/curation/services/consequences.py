"""What a change did besides what was asked. The admin tries a change, looks here, and takes it back to ask first."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.models import Change, Decision
from game.models.curation import Topic
from game.puzzles.services import lock_dailies
from game.words import lexicon
from game.words.vocabulary import Key


class PinnedWord(NamedTuple):
    day: date
    edition: str
    language: str
    word: str


def pinned_words() -> set[PinnedWord]:
    """Call it in a transaction: no other curator can change them until that ends."""
    lock_dailies()
    rows = Decision.objects.filter(topic=Topic.DAILY).values_list("subject", "edition", "language", "value")
    return {PinnedWord(date.fromisoformat(day), *rest) for day, *rest in rows}


def unblocked_by(changes: Iterable[Change]) -> list[str]:
    """The words that these changes, just made, have freed of a block."""
    freed: set[str] = set()
    for change in changes:
        after = lexicon.stored_vocabulary(change.language)
        before = after.amended({Key(*key): earlier for *key, earlier, _ in change.edits})
        freed |= before.blocked - after.blocked
    return sorted(freed)
