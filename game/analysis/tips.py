from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import render

from accounts.identity.visitors import VisitorRequest
from game import editions
from game.analysis.solving import lists_in_force, openers
from game.pages.lookups import puzzle_language
from game.rules.editions import Edition
from game.words import lexicon
from game.words.views import letter_notes
from wordlists.languages import languages

LETTERS_SHOWN, LETTERS_A_SPOT = 12, 3


class LetterFacts(NamedTuple):
    # Each letter with the per cent of answers that hold it, commonest first.
    commonest: list[tuple[str, int]]
    # A row of the likeliest letter in each spot, then one of the second likeliest, and so on.
    by_spot: list[str]
    repeating_percent: int


def tips(
    request: VisitorRequest, edition: Edition, language: str | None = None, length: int | None = None
) -> HttpResponse:
    language = puzzle_language(edition, language, request.visitor.player)
    lengths = sorted(set(map(len, lexicon.answers(edition.slug, language))))
    length = min(lengths, default=0) if length is None else length
    if length not in lengths:
        raise Http404
    answers = lists_in_force(edition.slug, language, length).answers
    context = {
        "edition": editions.describe(edition),
        "language": language,
        "length": length,
        "lengths": lengths,
        "openers": openers(edition.slug, language, length),
        "letters": letter_facts(answers),
        "letter_notes": letter_notes(languages()[language]),
    }
    return render(request, "analysis/tips.html", context)


@lru_cache(maxsize=16)
def letter_facts(answers: frozenset[str]) -> LetterFacts:
    holding = Counter(sorted(letter for word in answers for letter in set(word)))
    spots = [Counter(sorted(column)).most_common(LETTERS_A_SPOT) for column in zip(*answers, strict=True)]
    return LetterFacts(
        [(letter, round(100 * count / len(answers))) for letter, count in holding.most_common(LETTERS_SHOWN)],
        ["".join(letter for letter, _count in row) for row in zip(*spots, strict=False)],
        round(100 * sum(len(set(word)) < len(word) for word in answers) / len(answers)),
    )
