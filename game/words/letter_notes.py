"""What a player must know of a language's letters, worked out from its data."""

from django.utils.translation import gettext as _

from wordlists.languages import Language


def letter_notes(language: Language) -> str:
    own = [letter.upper() for letter in language.alphabet if not letter.isascii()]
    spelled_out = [f"{chr(typed)} ({tiles.upper()})" for typed, tiles in language.folding.items() if len(tiles) > 1]
    double = [*spelled_out, *map(str.upper, language.digraphs)]
    notes = []
    if own:
        notes.append(_("Letters of their own, each with a key: %(letters)s.") % {"letters": ", ".join(own)})
    if len(language.folding) > len(spelled_out):
        notes.append(_("An accent that has no key doesn't count: type the plain letter."))
    if double:
        notes.append(_("Written on two tiles: %(letters)s.") % {"letters": ", ".join(double)})
    return " ".join(notes)
