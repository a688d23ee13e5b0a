from collections.abc import Mapping
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

_STATUS = {"forbidden": 403, "not_found": 404, "too_large": 413, "too_many": 429, "unavailable": 503}


class Refusal(Exception):
    """A "no" that reaches the player: a stable code, and a message in their language."""

    def __init__(
        self, code: str, text: StrOrPromise, facts: Mapping[str, object] | None = None, **details: Any
    ) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self._text = text
        self._facts = facts

    @property
    def message(self) -> str:
        """Translated only now, because the thread that refuses may not know the player's language."""
        return self._text % self._facts if self._facts else str(self._text)

    @property
    def status(self) -> int:
        return _STATUS.get(self.code, 422)

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, **self.details}


def malformed(**details: Any) -> Refusal:
    return Refusal("invalid", _("We couldn't make sense of that. Check it and try again."), **details)


not_found = partial(Refusal, "not_found", _("We can't find that. Check the link, or ask for a new one."))
too_large = partial(Refusal, "too_large", _("That's too much to send at once."))
too_many = partial(Refusal, "too_many", _("That's a lot at once! Give it a moment and try again."))
unavailable = partial(Refusal, "unavailable", _("We're a bit busy. Nothing's lost, so try again in a moment."))
