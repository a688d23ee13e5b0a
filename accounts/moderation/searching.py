"""Finding a name whatever its capitals and accents, which SQLite cannot do by itself."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db.models import Q, QuerySet

_MOST_CHARACTERS, _MOST_WORDS = 150, 6
# Latin, Greek and Cyrillic, with their extensions.
_ACCENTED_SCRIPTS = range(0x2000)
# Their strokes are no accents to Unicode.
_STROKED = str.maketrans("łøđħ", "lodh")


def matching(rows: QuerySet[Any], fields: Iterable[str], typed: str) -> QuerySet[Any]:
    """Those in which each typed word is part of one of the fields."""
    words = unicodedata.normalize("NFC", typed[:_MOST_CHARACTERS].replace("\0", "")).split()
    for word in words[:_MOST_WORDS]:
        pattern = "".join(map(_any_spelling, word))
        anywhere = Q(*((f"{field}__regex", pattern) for field in fields), _connector=Q.OR)
        rows = rows.filter(pk__in=rows.model._default_manager.filter(anywhere).values("pk"))
    return rows


def _any_spelling(character: str) -> str:
    letters = _spellings().get(_plain(character))
    return f"[{letters}]" if letters else re.escape(character)


def _plain(character: str) -> str:
    return unicodedata.normalize("NFD", character.lower())[0].translate(_STROKED)


@cache
def _spellings() -> dict[str, str]:
    spellings: defaultdict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, _ACCENTED_SCRIPTS)):
        spellings[_plain(letter)] += letter
    return dict(spellings)
