"""What a curator did, kept as facts so that history reads in the language of whoever opens it."""

from datetime import date
from typing import NotRequired, TypedDict

from django.utils.formats import date_format
from django.utils.translation import gettext, gettext_lazy as _, ngettext

from game import editions
from game.models import Change
from game.rules.editions import EDITIONS
from wordlists.languages import languages

# As it is stored in place of a name.
COMMAND_LINE = "command line"
_MOST_NAMED = 5
_SENTENCES = {
    "added": _("Added %(words)s to %(list)s"),
    "restored": _("Restored %(words)s to %(list)s"),
    "retired": _("Retired %(words)s from %(list)s"),
    "allowed": _("Allowed %(words)s in %(list)s"),
    "blocked": _("Blocked %(words)s in %(list)s"),
    "reset": _("Left %(words)s to the dictionary in %(list)s"),
    "defined": _("Changed the meaning of %(words)s in %(list)s"),
    "closed": _("Closed the reports on %(words)s with no change"),
    "pinned": _("Pinned a word to %(day)s in %(list)s"),
    "swapped": _("Swapped the word of %(day)s in %(list)s"),
    "unpinned": _("Unpinned the word of %(day)s in %(list)s"),
    "undid": _("Undid “%(earlier)s”"),
}


class ChangeFacts(TypedDict):
    kind: str
    edition: NotRequired[str]
    # The words themselves, or how many there were.
    words: NotRequired[list[str] | int]
    day: NotRequired[str]
    # A change of the first release has only its English sentence.
    earlier: NotRequired["ChangeFacts | str"]


def on_words(kind: str, words: list[str], edition: str = "") -> ChangeFacts:
    return ChangeFacts(kind=kind, edition=edition, words=words if len(words) <= _MOST_NAMED else len(words))


def summary_of(change: Change) -> str:
    return sentence(change.facts or change.summary, change.language)


def author_of(change: Change) -> str:
    return gettext("command line") if change.author_name == COMMAND_LINE else change.author_name


def sentence(facts: ChangeFacts | str, language: str) -> str:
    if isinstance(facts, str):
        return facts
    edition = [editions.title(EDITIONS[facts["edition"]])] if facts.get("edition") else []
    return _SENTENCES[facts["kind"]] % {
        "words": _named(facts.get("words", [])),
        "list": ", ".join([*edition, languages()[language].name if language in languages() else language]),
        "day": long_date(date.fromisoformat(facts["day"])) if "day" in facts else "",
        "earlier": sentence(facts.get("earlier", ""), language),
    }


def long_date(day: date) -> str:
    # Translators: a date in Django's notation. E is the month as it is spelled after a day's number.
    return date_format(day, gettext("j E Y"))


def _named(words: list[str] | int) -> str:
    if isinstance(words, int):
        return ngettext("%(count)d word", "%(count)d words", words) % {"count": words}
    return ", ".join(words).upper()
