from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django_stubs_ext import StrOrPromise

from core.database import OUTAGES
from core.refusals import Refusal, unavailable


class Offer(NamedTuple):
    """A way on from a refusal, as a button."""

    label: StrOrPromise
    path: StrOrPromise


class ExplainedRefusal(Refusal):
    """Its page has what happened as the heading, and offers what to do. The first offer is the main one."""

    def __init__(self, code: str, heading: StrOrPromise, advice: StrOrPromise, *offers: Offer) -> None:
        super().__init__(code, advice)
        self.heading, self.offers = heading, offers


@contextmanager
def explained(heading: StrOrPromise, advice: StrOrPromise, *offers: Offer, code: str = "not_found") -> Iterator[None]:
    """Words a refusal with this code for the page at hand. It also decorates a view."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != code:
            raise
        raise ExplainedRefusal(code, heading, advice, *offers) from refusal


class RefusalPages(MiddlewareMixin):
    """Lets a page refuse as the API does: by raising."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return render(request, "refused.html", {"refusal": error}, status=error.status)
        if isinstance(error, OUTAGES):
            # Without the request, because the usual frame needs the database.
            return HttpResponse(render_to_string("500.html"), status=unavailable().status)
        return None
