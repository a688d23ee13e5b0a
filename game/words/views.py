"""The pages about words: the list, the finder, the rules and the licences."""

from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language, gettext as _

from game import editions
from game.rules.editions import WORD_LENGTHS, Edition
from game.rules.marks import marks
from game.rules.text.words import normalise
from game.words import lexicon
from game.words.finder_form import FinderForm
from game.words.search import Clues, find_words
from wordlists.languages import Language, languages
from wordlists.licences import notices

LISTED_LENGTH = 5
WORDS_A_PAGE = 200


def word_list(request: HttpRequest, letter: str | None = None) -> HttpResponse:
    language = editions.offered_languages().get(request.GET.get("language", _own_language()))
    if language is None:
        raise Http404
    by_letter = {each: find_words(language, LISTED_LENGTH, Clues({1: each})) for each in language.alphabet}
    context: dict[str, Any] = {
        "title": _("Five-letter words"),
        "listed": language,
        "languages": editions.offered_languages().values(),
        "counts": {each: len(words) for each, words in by_letter.items() if len(words)},
    }
    if letter is not None:
        letter = normalise(letter, language)
        if letter not in by_letter:
            raise Http404
        title = _("Five-letter words beginning with %(letter)s") % {"letter": letter.upper()}
        context |= {"title": title, "letter": letter, "words": _spelled(language, by_letter[letter])}
    return render(request, "reading/words.html", context)


def finder(request: HttpRequest) -> HttpResponse:
    form = FinderForm({"language": _own_language(), "length": str(WORD_LENGTHS[0])} | request.GET.dict())
    context: dict[str, Any] = {"title": _("Word finder"), "form": form}
    if request.GET and form.is_valid():
        language = languages()[form.cleaned_data["language"]]
        found = find_words(language, form.cleaned_data["length"], form.clues())
        page = Paginator(found, WORDS_A_PAGE).get_page(request.GET.get("page"))
        context |= {"listed": language, "page": page, "words": _spelled(language, page)}
    return render(request, "reading/finder.html", context, status=422 if form.errors else 200)


def _spelled(language: Language, words: Iterable[str]) -> list[str]:
    spelling = lexicon.vocabulary(language.code).spelling
    return [spelling(str(word)) for word in words]


def _own_language() -> str:
    return editions.own_language(get_language())


def how_to_play(request: HttpRequest, edition: Edition) -> HttpResponse:
    context = {
        "title": _("How to play %(game)s") % {"game": editions.title(edition)},
        "edition": editions.describe(edition),
        "rules": edition,
        "letter_notes": [(each, letter_notes(each)) for each in editions.languages_of(edition)],
        "repeated_letter_marks": marks("robot", answer="horse"),
    }
    return render(request, "reading/how_to_play.html", context)


def history(request: HttpRequest) -> HttpResponse:
    return render(request, "reading/history.html", {"title": _("History of the game")})


def licences(request: HttpRequest) -> HttpResponse:
    lists = [(language, notices(language)) for language in languages().values()]
    return render(request, "reading/licences.html", {"title": _("Licences"), "lists": lists})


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
