"""From the parts of an address to what they name."""

from django.conf import settings
from django.http import Http404
from django.urls import is_valid_path
from django.utils.translation import get_language

from accounts.models import Player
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

    regex = "(?i:p|pack|r|ghost|results|series)/[0-9A-Za-z-]{1,40}(?i:/tv)?/?"

    def to_python(self, value: str) -> str:
        tidy = value.lower().removesuffix("/")
        if tidy == value or not is_valid_path(path := f"{settings.PATH_PREFIX}/{tidy}"):
            raise ValueError(value)
        return path

    def to_url(self, value: str) -> str:
        return value


def puzzle_language(edition: Edition, language: str | None, player: Player | None = None) -> str:
    """The one in the address, or the player's last choice, or else the interface's where the edition has it."""
    if language is None:
        chosen = player.puzzle_languages.get(edition.slug) if player else None
        return editions.preferred_language(edition, get_language() or "", chosen)
    if not editions.has_language(edition, language):
        raise Http404
    return language
