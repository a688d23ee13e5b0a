"""What is said of a shared link that leads nowhere."""

from contextlib import AbstractContextManager

from django.http import HttpRequest, HttpResponse
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from core.refusal_pages import Offer, explained
from core.refusals import not_found

_OWN_ROOM = Offer(_("Open your own room"), reverse_lazy("race"))
_CUT_SHORT = _("The link may have been cut short. Ask for it again, or start a race of your own.")

# By the first part of the link's path.
_EXPLANATIONS = {
    "r": (
        _("This invite has expired"),
        _("Its room has closed, or the code has a typo. Ask for a new invite, or open a room of your own."),
        _OWN_ROOM,
    ),
    "pack": (
        _("We can't find this pack"),
        _("It may have been deleted, or the link was cut short. Ask for it again, or make one of your own."),
        Offer(_("My puzzles"), reverse_lazy("my-puzzles")),
    ),
    "results": (_("We can't find these results"), _CUT_SHORT, _OWN_ROOM),
    "series": (_("We can't find this series"), _CUT_SHORT, _OWN_ROOM),
    "ghost": (
        _("This ghost has vanished"),
        _("Its game was deleted, or the link was cut short. Ask for a new one, or start a race of your own."),
        _OWN_ROOM,
    ),
}


def if_missing(kind: str) -> AbstractContextManager[None]:
    return explained(*_EXPLANATIONS[kind])


def broken_link(request: HttpRequest, kind: str) -> HttpResponse:
    """Its id is not whole."""
    with if_missing(kind):
        raise not_found()
