"""The curators' pages. Importing a module registers what it holds."""

from game.admin import access, answers, calendar, guesses, history, packs, refused_guesses, reports, rooms, wording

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
