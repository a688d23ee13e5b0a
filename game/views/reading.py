"""Pages of prose."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from game import editions
from game.rules.editions import Edition
from game.rules.marks import marks
from game.views.letter_notes import letter_notes
from wordlists.languages import languages
from wordlists.licences import notices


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
