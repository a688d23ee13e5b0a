"""Signing up by an admin's link, which works while sign-up is closed."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _

from accounts.identity.visitors import Visitor
from accounts.models import Player
from accounts.signin.forms import SignUpForm
from accounts.signin.views import SignUp
from config.models import Invitation
from core.refusal_pages import ExplainedRefusal, Offer
from core.refusals import Refusal


def usable(token: str) -> QuerySet[Invitation]:
    return Invitation.objects.filter(token=token, places__gt=0, expires_at__gt=timezone.now())


def take_place(token: str) -> None:
    """Call it in the transaction that makes the account."""
    if not usable(token).update(places=F("places") - 1):
        raise _expired()


def _expired() -> Refusal:
    advice = _("Ask for a new one. If you've already used it, just sign in.")
    sign_in = Offer(_("Sign in"), reverse("account_login"))
    return ExplainedRefusal("not_found", _("This invite has expired"), advice, sign_in)


class InvitedSignUpForm(SignUpForm):
    def __init__(self, token: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.token = token

    @transaction.atomic
    def store(self, user: User, visitor: Visitor) -> Player:
        take_place(self.token)
        return super().store(user, visitor)


@method_decorator(login_not_required, name="dispatch")
class InvitedSignUp(SignUp):
    form_class = InvitedSignUpForm
    template_name = "site/invitation.html"

    def dispatch(self, request: HttpRequest, token: str) -> Any:
        if not request.user.is_authenticated and not usable(token).exists():
            raise _expired()
        self.extra_context = {"invitation": token}
        return super().dispatch(request)

    def is_open(self) -> bool:
        return True

    def get_form_kwargs(self) -> Any:
        return super().get_form_kwargs() | {"token": self.kwargs["token"]}
