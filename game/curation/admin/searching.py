from typing import Any

from django.db.models import Q, QuerySet

from game.curation.files.cells import tidy
from game.rules.words import normalise
from wordlists.languages import languages

_MAX_SEARCH_LENGTH = 2000


def typed_words(text: str) -> list[str]:
    return tidy(text).replace(",", " ").replace(";", " ").split()


def search(rows: QuerySet[Any], field: str, text: str) -> QuerySet[Any]:
    """One word finds every word that contains it. Several find exactly those, ready to be selected together."""
    if not (words := typed_words(text[:_MAX_SEARCH_LENGTH])):
        return rows
    found = Q()
    for code, language in languages().items():
        folded = [normalise(word, language) for word in words]
        test = {f"{field}__in": folded} if len(words) > 1 else {f"{field}__contains": folded[0]}
        found |= Q(language=code, **test)
    return rows.filter(found)
