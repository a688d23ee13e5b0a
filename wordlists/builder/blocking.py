"""The first tier as people type it in chat and in names: at every length, and without accents."""

from dataclasses import replace

from wordlists.builder.lexicon import FullLexicon
from wordlists.builder.lists import Lists
from wordlists.builder.review import Review
from wordlists.builder.spelling import Fold, fold_accents


def with_every_blocked_spelling(lists: Lists, lexicon: FullLexicon, review: Review, fold: Fold = str) -> Lists:
    """An accentless spelling is left out if it could stand for an innocent word, unless the review lists it."""
    excused = {word.lower() for word in review.innocent}
    forms = {form.lower() for entry in review.blocked for form in lexicon.all_forms(entry)} - excused
    plainer = {plain(form) for form in forms for plain in (fold_accents, fold)} - forms
    innocent = (lexicon.lookalikes({fold_accents(word) for word in plainer}) | lists.guesses | excused) - forms
    blocked = forms | (plainer - {plain(word) for word in innocent for plain in (fold_accents, fold)})
    return replace(lists, blocked=(blocked | lists.blocked) - lists.guesses)
