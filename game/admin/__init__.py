"""The curators' pages. Importing a module registers what it holds."""

from game.admin import access, answers, calendar, guesses, history, refused_guesses, reports

__all__ = ["access", "answers", "calendar", "guesses", "history", "refused_guesses", "reports"]
