"""The passphrase, and the cookie of a browser that has given it."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import GUEST_COOKIE_AGE, VisitorRequest, cookie_keys
from accounts.signin import wrong_tries
from accounts.signin.adapter import is_own_path
from accounts.signin.fields import password_field
from core import limits
from core.refusals import Refusal

COOKIE = "passphrase"


def has_passed(cookies: Mapping[str, str]) -> bool:
    return not settings.PASSPHRASE or _is_right(cookies.get(COOKIE, ""))


def _proof(phrase: str, key: str | None = None) -> str:
    """Keyed, so that the cookie tells nothing of the passphrase. It is void once that changes."""
    tidy = unicodedata.normalize("NFC", " ".join(phrase.split()))
    return salted_hmac(COOKIE, tidy, secret=key, algorithm="sha256").hexdigest()


def _is_right(proof: str) -> bool:
    return any(constant_time_compare(proof, _proof(settings.PASSPHRASE, key)) for key in cookie_keys())


class PassphraseForm(forms.Form):
    passphrase = password_field(_("Passphrase"))

    def __init__(self, address: str, data: Any = None) -> None:
        super().__init__(data)
        self.address = address
        self.fields["passphrase"].widget.attrs["autofocus"] = True

    def clean_passphrase(self) -> str:
        proof = _proof(self.cleaned_data["passphrase"])
        try:
            if wrong_tries.attempt(limits.named_quotas("passphrases", self.address), lambda: _is_right(proof)):
                return proof
        except Refusal:
            raise forms.ValidationError(_("Too many wrong tries. Wait a few minutes."), "too_many") from None
        raise forms.ValidationError(_("That's not it. Check the spelling and the capitals."))


@never_cache
def gate(request: VisitorRequest) -> HttpResponse:
    wanted = request.GET.get("next", "")
    onward = HttpResponseRedirect(wanted if is_own_path(wanted) else reverse("home"))
    if has_passed(request.COOKIES):
        return onward
    form = PassphraseForm(request.visitor.address, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        status = 429 if form.has_error("passphrase", "too_many") else 200
        return render(request, "site/gate.html", {"form": form}, status=status)
    proof, secure = form.cleaned_data["passphrase"], settings.SESSION_COOKIE_SECURE
    onward.set_cookie(COOKIE, proof, max_age=GUEST_COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")
    return onward
