"""Asking before a change that would cost more than the curator can see from where they stand."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from game.curation.services.consequences import PinnedWord

_FIELD = "agreed"


@dataclass(eq=False)
class NeedsConsent(Exception):
    """Raised inside the change's transaction, which takes the change back."""

    displaced: list[PinnedWord]
    unblocked: list[str]
    # The page to go back to.
    back: str

    @property
    def token(self) -> str:
        """Names just these consequences, so a "yes" from an old tab does not cover new ones."""
        return salted_hmac("game.admin.confirming", repr((self.displaced, self.unblocked))).hexdigest()

    def fields(self, request: HttpRequest) -> list[tuple[str, str]]:
        """The same form again, with the "yes"."""
        sent = [(name, value) for name in request.POST for value in request.POST.getlist(name)]
        return [*(each for each in sent if each[0] not in (_FIELD, "csrfmiddlewaretoken")), (_FIELD, self.token)]


def require_consent(
    request: HttpRequest, displaced: Collection[PinnedWord], unblocked: Iterable[str], back: str
) -> None:
    question = NeedsConsent(sorted(displaced), list(unblocked), back or request.get_full_path())
    if (question.displaced or question.unblocked) and request.POST.get(_FIELD) != question.token:
        raise question
