from datetime import date

from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from game.curation.services.changes import curating, record
from game.curation.services.dailies import check_pin
from game.curation.summaries import ChangeFacts
from game.models import Change
from game.models.curation import Topic
from game.rules.editions import EDITIONS
from game.words.vocabulary import Key, Vocabulary
from wordlists.languages import languages


def undo(author: User | None, change: Change) -> Change:
    """Put back what a change replaced, and reopen the reports that it settled. This is itself a change."""
    if change.language not in languages():
        raise Refusal("invalid", _("This server no longer has that language."))
    with curating(change.language) as vocabulary:
        if Change.objects.filter(undoes=change).exists():
            raise Refusal("invalid", _("That has been undone already."))
        if not change.edits and not change.reports.exists():
            raise Refusal("invalid", _("There is nothing to put back."))
        edits = {Key(*key): (before, after) for *key, before, after in change.edits}
        pins = {key: edits.pop(key) for key in list(edits) if key.topic == Topic.DAILY}
        wanted = {key: _earlier_value(vocabulary, key, *values) for key, values in edits.items()}
        restored = vocabulary.amended(wanted)
        for key, values in pins.items():
            try:
                word = _earlier_value(vocabulary, key, *values)
                check_pin(restored, EDITIONS[key.edition], date.fromisoformat(key.subject), word)
                wanted[key] = word
            except Refusal:
                # A pin that went with its retired word must not stand in the way of the word's return.
                if not edits:
                    raise
        facts = ChangeFacts(kind="undid", earlier=change.facts or change.summary)
        undoing = record(vocabulary, wanted, author, facts, undoes=change)
        change.reports.update(settled_by=None)
        return undoing


def _earlier_value(vocabulary: Vocabulary, key: Key, before: str, after: str) -> str:
    if vocabulary.decisions.get(key, "") != after:
        text = _("“%(subject)s” has been changed again since. Undo that later change first.")
        raise Refusal("invalid", text, {"subject": key.subject})
    return before
