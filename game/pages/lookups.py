"""From the parts of an address to what they name, and what is said of a link that names nothing."""

from contextlib import AbstractContextManager

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import is_valid_path, reverse_lazy
from django.utils.translation import get_language, gettext_lazy as _

from accounts.models import Player
from core.refusal_pages import Offer, explained
from core.refusals import not_found
from game import editions
from game.rules.editions import EDITIONS, Edition


class EditionConverter:
    regex = "|".join(EDITIONS)

    def to_python(self, value: str) -> Edition:
        return EDITIONS[value]

    def to_url(self, value: Edition | str) -> str:
        return value.slug if isinstance(value, Edition) else value


class LanguageConverter:
    regex = "[a-z]{2,3}"

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value


class UntidyLinkConverter:
    """A link that friends pass on, after something has put it in capitals or added a slash. Gives its true path."""

    regex = "(?i:p|pack|r|ghost|duel|results|series)/[0-9A-Za-z-]{1,40}(?i:/tv)?/?"

    def to_python(self, value: str) -> str:
        tidy = value.lower().removesuffix("/")
        if tidy == value or not is_valid_path(path := f"{settings.PATH_PREFIX}/{tidy}"):
            raise ValueError(value)
        return path

    def to_url(self, value: str) -> str:
        return value


def puzzle_language(edition: Edition, language: str | None, player: Player) -> str:
    """The one in the address, or the player's last choice, or else the interface's where the edition has it."""
    if language is None:
        chosen = player.puzzle_languages.get(edition.slug) or player.puzzle_languages.get(edition.list_of)
        return editions.preferred_language(edition, get_language() or "", chosen)
    if not editions.has_language(edition, language):
        raise Http404
    return language


_OWN_ROOM = Offer(_("Open your own room"), reverse_lazy("race"))
_CUT_SHORT = _("The link may have been cut short. Ask for it again, or start a race of your own.")

# By the first part of the link's path.
_EXPLANATIONS = {
    "r": (
        _("This invite has expired"),
        _("Its room has closed, or the code has a typo. Ask for a new invite, or open a room of your own."),
        _OWN_ROOM,
    ),
    "pack": (
        _("We can't find this pack"),
        _("It may have been deleted, or the link was cut short. Ask for it again, or make one of your own."),
        Offer(_("My puzzles"), reverse_lazy("my-puzzles")),
    ),
    "results": (_("We can't find these results"), _CUT_SHORT, _OWN_ROOM),
    "series": (_("We can't find this series"), _CUT_SHORT, _OWN_ROOM),
    "duel": (
        _("We can't find this duel"),
        _("The link may have been cut short. Ask for it again, or start a duel of your own."),
        Offer(_("Duel a friend"), reverse_lazy("duels")),
    ),
    "ghost": (
        _("This ghost has vanished"),
        _("Its game was deleted, or the link was cut short. Ask for a new one, or start a race of your own."),
        _OWN_ROOM,
    ),
}


def if_missing(kind: str) -> AbstractContextManager[None]:
    return explained(*_EXPLANATIONS[kind])


def broken_link(request: HttpRequest, kind: str) -> HttpResponse:
    """Its id is not whole."""
    with if_missing(kind):
        raise not_found()
