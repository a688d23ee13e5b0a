"""The curators' pages. Importing a module registers what it holds."""

from game.curation.admin import access, answers, calendar, guesses, history, refused_guesses, reports, wording
from game.packs import admin as packs
from game.rooms import admin

__all__ = [
    "access",
    "answers",
    "calendar",
    "guesses",
    "history",
    "packs",
    "refused_guesses",
    "reports",
    "rooms",
    "wording",
]
