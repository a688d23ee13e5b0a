from accounts import limits
from accounts.refusals import not_found
from game import editions
from game.models import Puzzle
from game.rules.seeds import read_daily_key


def linked_puzzle(key: str, address: str) -> Puzzle:
    """What a link names, whether or not it may be opened. A daily not yet drawn is unsaved, with no answer.

    Misses are limited, so that names cannot be tried one after another.
    """
    limits.check("misses", address)
    key = key.lower()
    if key.isascii() and key.isprintable() and (stored := Puzzle.objects.filter(key=key).first()):
        return stored
    if daily := read_daily_key(key):
        edition, language, day = daily
        if editions.has_language(edition, language):
            return Puzzle(key=key, kind=Puzzle.Kind.DAILY, edition=edition.slug, language=language, day=day)
    limits.spend("misses", address)
    raise not_found()
