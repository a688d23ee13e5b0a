"""The first tier as people type it in chat and in names: at every length, and without accents."""

from dataclasses import replace

from wordlists.builder.lexicon import FullLexicon
from wordlists.builder.lists import Lists
from wordlists.builder.review import Review
from wordlists.builder.spelling import fold_accents


def with_every_blocked_spelling(lists: Lists, lexicon: FullLexicon, review: Review) -> Lists:
    """An accentless spelling is left out if it could stand for an innocent word, unless the review lists it."""
    forms = {form for entry in review.blocked for form in lexicon.all_forms(entry)} - review.innocent
    accentless = {fold_accents(form) for form in forms} - forms
    innocent = (lexicon.lookalikes(accentless) | lists.guesses | review.innocent) - forms
    blocked = forms | (accentless - {fold_accents(word) for word in innocent})
    return replace(lists, blocked=blocked)
