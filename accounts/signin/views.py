"""The ways into an account."""

from typing import Any

from allauth.account import views as allauth_views
from allauth.account.adapter import get_adapter
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.data.merging import belongings, consequences, merge
from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from accounts.signals import sessions_changed
from accounts.signin.adapter import can_reset_by_mail, is_own_path
from accounts.signin.credential_forms import ForgottenPasswordForm, ResetPasswordForm
from accounts.signin.forms import SignUpForm
from core.limits import limit_posts


@method_decorator(limit_posts("sign_ups", a_minute=200), name="dispatch")
class SignUp(allauth_views.SignupView):  # type: ignore[misc]
    form_class = SignUpForm

    def get_initial(self) -> dict[str, Any]:
        return {"username": self.request.visitor.player.name}

    def form_valid(self, form: SignUpForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # The name was taken while the password was being hashed.
            form.add_error("username", get_adapter().validation_error("username_taken"))
            return self.form_invalid(form)


@method_decorator(login_not_required, name="dispatch")
@method_decorator(limit_posts("reset_mails", a_minute=100), name="dispatch")
class ForgottenPassword(allauth_views.PasswordResetView):  # type: ignore[misc]
    form_class = ForgottenPasswordForm

    def dispatch(self, request: HttpRequest) -> Any:
        if not can_reset_by_mail():
            return render(request, "account/password_reset_without_mail.html")
        return super().dispatch(request)

    def get_success_url(self) -> Any:
        return self.passthrough_next_url(reverse("account_reset_password_done"))


@method_decorator(limit_posts("resets", a_minute=100), name="dispatch")
class ResetPassword(allauth_views.PasswordResetFromKeyView):  # type: ignore[misc]
    form_class = ResetPasswordForm

    def get_success_url(self) -> Any:
        return self.passthrough_next_url(reverse("account_login"))


@never_cache
@login_required
def keep_guest(request: VisitorRequest) -> HttpResponse:
    """Asks before the browser's guest joins the account, because the computer may be shared."""
    wanted = request.GET.get("next", "")
    onward = HttpResponseRedirect(wanted if is_own_path(wanted) else reverse("account"))
    guest = request.visitor.guest()
    if guest is None or not (found := belongings(guest)):
        return onward
    if request.method != "POST":
        facts = {"guest": guest, "belongings": found, "consequences": consequences(guest, request.visitor.player)}
        return render(request, "account/keep_guest.html", facts)
    if request.POST.get("keep") == "yes":
        merge(guest, request.visitor.player)
        messages.success(request, _("What you played as a guest is now in your account."))
    else:
        sessions_changed.send(Player, player_ids=[guest.id])
    return onward
