"""The editions as this server offers them: their titles, wording and languages."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext_lazy as _, pgettext_lazy

from accounts.identity.preferences import COUNT_STREAK_DEFAULTS
from core.refusals import Refusal
from game.rules.editions import EDITIONS, Edition
from wordlists.languages import Language, languages

_WORDING = {
    "unlimited": {
        "free_play": pgettext_lazy("free play", "Unlimited"),
        "submit_key": pgettext_lazy("key", "Enter"),
        "summary": _("Five letters, six guesses. One word a day, then as many as you like."),
        "invitation": _("Play today's word"),
    },
    "daily-word": {
        "free_play": pgettext_lazy("free play", "Practice"),
        "submit_key": pgettext_lazy("key", "Submit"),
        "summary": _("A noun of five to seven letters, the same for everyone, in your language."),
        "invitation": _("Play today's noun"),
    },
}


def title(edition: Edition) -> str:
    return str(settings.EDITION_TITLES[edition.slug])


def title_in(edition: Edition, language: str) -> str:
    """Name a game together with the language of its words, such as "Daily Word (Čeština)"."""
    known = languages().get(language)
    return f"{title(edition)} ({known.name if known else language})"


def offered_languages() -> dict[str, Language]:
    """Those that the host has chosen, in their order, or else all. What was played in another can still be seen."""
    known = languages()
    return {code: known[code] for code in settings.OFFERED_LANGUAGES or known if code in known}


def languages_of(edition: Edition) -> list[Language]:
    return [language for language in offered_languages().values() if _is_played_in(edition, language)]


def _is_played_in(edition: Edition, language: Language) -> bool:
    return (edition.languages is None or language.code in edition.languages) and language.has_answers(edition.list_of)


def has_language(edition: Edition, language: str) -> bool:
    found = offered_languages().get(language)
    return found is not None and _is_played_in(edition, found)


def offered(slug: str | None, language: str) -> Edition:
    if slug not in EDITIONS:
        raise Refusal("invalid", _("We don't have that game."))
    edition = EDITIONS[slug]
    if not has_language(edition, language):
        raise Refusal("invalid", _("This game doesn't come in that language."))
    return edition


def describe(edition: Edition) -> dict[str, Any]:
    """What templates and scripts need to know of an edition."""
    return {
        "slug": edition.slug,
        "title": title(edition),
        "lengths": edition.lengths,
        "languages": [{"code": each.code, "name": each.name} for each in languages_of(edition)],
        "always_marked": edition.always_marked,
        "grids": edition.grids,
        "max_guesses": edition.max_guesses(max(edition.lengths)),
        "has_aids": edition.has_aids,
        **_WORDING[edition.list_of],
    }


def preferred_language(edition: Edition, interface: str, chosen: str | None = None) -> str:
    """The puzzle language to offer first."""
    codes = [language.code for language in languages_of(edition)]
    return next(code for code in (chosen, interface, *codes) if code and code in codes)


def own_language(interface: str | None) -> str:
    """The language of words to offer first, where no edition is chosen."""
    offered = offered_languages()
    return interface if interface and interface in offered else next(iter(offered))


COUNT_STREAK_DEFAULTS.update({slug: edition.streak_shown for slug, edition in EDITIONS.items()})
