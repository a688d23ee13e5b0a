"""The curators' pages. Importing a module registers what it holds."""

from game.admin import packs, rooms
from game.curation.admin import access, answers, calendar, guesses, history, refused_guesses, reports, wording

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
