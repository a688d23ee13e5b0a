"""Where allauth's ways give way to the game's."""

import logging
from functools import partial
from typing import Any, NoReturn
from urllib.parse import urlencode, urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import get_connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from accounts.data.merging import belongings
from accounts.identity.known_browsers import vouch_for_browser
from accounts.identity.visitors import VisitorRequest
from accounts.signin.sessions import note_vouching
from accounts.signin.wrong_tries import try_password, unlock
from core.refusals import Refusal

logger = logging.getLogger(__name__)


def can_reset_by_mail() -> bool:
    """Not where any Host header is accepted and would end up in the link."""
    return settings.MAIL_CONFIGURED and bool(settings.PUBLIC_ORIGIN or "*" not in settings.ALLOWED_HOSTS)


def is_own_path(url: str) -> bool:
    return url.startswith("/") and url_has_allowed_host_and_scheme(url, allowed_hosts=None)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "enter_current_password": _("That is not your password."),
        "incorrect_password": _("That is not your password."),
        "too_many_login_attempts": _("Too many wrong passwords. Wait five minutes and try again."),
        "username_password_mismatch": _("That name and password do not match."),
        "username_taken": _("That name is taken. Try another."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGNUP_OPEN)

    def post_login(self, request: VisitorRequest, user: User, **details: Any) -> HttpResponse:
        onward: HttpResponse = super().post_login(request, user, **details)
        if sociallogin := (details.get("signal_kwargs") or {}).get("sociallogin"):
            note_vouching(request, sociallogin.authenticated_at)
        if belongings(request.visitor.guest()):
            return HttpResponseRedirect(f"{reverse('keep_guest')}?{urlencode({'next': onward['Location']})}")
        return onward

    def respond_user_inactive(self, request: HttpRequest, user: User) -> NoReturn:
        raise Refusal("forbidden", _("This account has been switched off. Ask whoever runs this site."))

    def authenticate(self, request: VisitorRequest, **credentials: str) -> User | None:
        """Every page that asks for a password comes here, the admin's too."""
        check = partial(super().authenticate, request, **credentials)
        try:
            return try_password(request, credentials.get("username", ""), check)
        except Refusal:
            raise self.validation_error("too_many_login_attempts") from None

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        unlock(user)
        vouch_for_browser(self.request, user)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def is_safe_url(self, url: str) -> bool:
        return is_own_path(url)

    def is_ajax(self, request: HttpRequest) -> bool:
        return False

    def format_email_subject(self, subject: str) -> str:
        return subject

    def get_reset_password_from_key_url(self, key: str) -> str:
        url: str = super().get_reset_password_from_key_url(key)
        url = settings.PUBLIC_ORIGIN + urlsplit(url).path if settings.PUBLIC_ORIGIN else url
        # An invite that led to the sign-in page is still where its holder wants to go.
        wanted = self.request.POST.get("next", "")
        return f"{url}?{urlencode({'next': wanted})}" if is_own_path(wanted) else url

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A failure is only logged: telling the sender would show that the address has an account."""
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            _log_mail_failure(error)


def check_mail_server() -> None:
    """Refuse while no mail can be sent at all, whatever the address."""
    try:
        with get_connection():
            pass
    except OSError as error:
        _log_mail_failure(error)
        raise Refusal("unavailable", _("The email could not be sent. Try again later.")) from error


def _log_mail_failure(error: OSError) -> None:
    logger.error("Mail could not be sent (%s). Check EMAIL_URL.", type(error).__name__)
