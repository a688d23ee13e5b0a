"""What an import would do, line by line. Nothing here writes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.curation.files.answers import Cell
from game.curation.services import objections
from game.models import Change, Decision
from game.models.curation import MAX_MEANING_LENGTH, Topic, Verdict
from game.puzzles.services import lock_dailies
from game.rules.editions import Edition
from game.rules.text.words import normalise
from game.words import lexicon
from game.words.vocabulary import Key, Vocabulary


class Line(NamedTuple):
    number: int
    word: str
    reason: str = ""
    meaning: str = ""


@dataclass
class Preview:
    added: list[Line] = field(default_factory=list)
    skipped: list[Line] = field(default_factory=list)
    refused: list[Line] = field(default_factory=list)
    # Answers already, which get a new meaning.
    defined: list[Line] = field(default_factory=list)

    @property
    def meanings(self) -> dict[str, str]:
        return {line.word: line.meaning for line in self.added + self.defined if line.meaning}

    @property
    def new_words(self) -> list[str]:
        return [line.word for line in self.added]


def preview_import(
    edition: Edition, language: str, cells: Iterable[Cell], meanings: Mapping[Cell, str] | None
) -> Preview:
    vocabulary = lexicon.stored_vocabulary(language)
    states = vocabulary.states(edition.slug)
    preview, first_seen = Preview(), dict[str, int]()
    # Looked up once, for there may be 200,000 lines.
    repeat, listed, unknown = (
        _("repeats line %(line)d"),
        _("is already an answer"),
        _("is new to the dictionary: check its spelling"),
    )
    for cell in cells:
        number, word = cell.line, normalise(cell.word, vocabulary.language)
        meaning = meanings.get(cell, "") if meanings else ""
        shown, state = objections.shortened(word), states.get(word)
        if word in first_seen:
            preview.skipped.append(Line(number, shown, repeat % {"line": first_seen[word]}))
        elif state == Verdict.RETIRED:
            preview.skipped.append(Line(number, word, _("was retired (to bring it back, restore it under Answers)")))
        elif state == Verdict.ACTIVE and meaning in ("", vocabulary.meaning(word)):
            preview.skipped.append(Line(number, word, listed))
        elif reason := _too_long(meaning) or (
            "" if state == Verdict.ACTIVE else objections.as_answer(vocabulary, edition, word)
        ):
            preview.refused.append(Line(number, shown, reason))
        elif state == Verdict.ACTIVE:
            preview.defined.append(Line(number, word, _replacing(vocabulary, word, meaning), meaning))
        else:
            note = _replacing(vocabulary, word, meaning) if vocabulary.accepts(word) else unknown
            preview.added.append(Line(number, normalise(cell.word), note, meaning))
        first_seen.setdefault(word, number)
    return preview


def _too_long(meaning: str) -> str:
    if len(meaning) <= MAX_MEANING_LENGTH:
        return ""
    return _("has a meaning of over %(most)d characters: shorten it") % {"most": MAX_MEANING_LENGTH}


def _replacing(vocabulary: Vocabulary, word: str, meaning: str) -> str:
    earlier = meaning and vocabulary.meaning(word)
    return _("loses its meaning “%(earlier)s”") % {"earlier": earlier} if earlier and earlier != meaning else ""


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
