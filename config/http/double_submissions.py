"""A form that is sent twice acts once, and both requests get the same response.

A browser shows only the response to its last request, so that one must carry the first one's cookies and messages.
The first request stores a row, for which the second waits, in whichever process it lands.
"""

import hashlib
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.identity.visitors import read_guest
from config.http.errors import is_api
from config.http.security import Handler
from config.models import Submission
from core.database import OUTAGES

REMEMBERED_FOR = timedelta(seconds=10)
# After this long, the process that was acting on the form is taken to have died.
AWAITED_FOR = timedelta(seconds=30)
_POLL_SECONDS = 0.05


def act_once(get_response: Handler) -> Handler:
    """Stands outside the session and CSRF middleware, since the first request may have replaced both cookies."""

    def middleware(request: HttpRequest) -> HttpResponse:
        submission = _submission(request)
        if submission is None:
            return get_response(request)
        try:
            earlier = _claim_or_await(submission)
        except OUTAGES:
            return get_response(request)  # Which says so in its own way.
        if earlier:
            return _rebuilt(earlier)
        response = get_response(request)
        with suppress(*OUTAGES):
            claim = Submission.objects.filter(digest=submission.digest)
            if _has_acted(request, response):
                claim.update(response=_stored(response), changed_at=timezone.now())
            else:
                claim.delete()
        return response

    return middleware


def forget_old_submissions() -> None:
    Submission.objects.filter(_lapsed()).delete()


def _submission(request: HttpRequest) -> Submission | None:
    """A program may mean to send the same twice, so the API takes part only when asked to with `?once=`."""
    guest = request.method == "POST" and read_guest(request.COOKIES)
    if not guest or (is_api(request) and "once" not in request.GET):
        return None
    if request.content_type == "multipart/form-data" and not is_api(request):
        # The browser draws a new boundary each time, so the bytes differ.
        content: object = (list(request.POST.lists()), _file_digests(request))
    else:
        content = request.body
    # A page's token is new at each load. It is stored nowhere, which keeps a password in the digest from being guessed.
    token = request.POST.get("csrfmiddlewaretoken") or request.headers.get("X-CSRFToken")
    if not token:
        return None
    return Submission(digest=_digest(guest, token, request.get_full_path(), content), browser=_digest(guest))


def _file_digests(request: HttpRequest) -> list[str]:
    digests = []
    for _, uploads in request.FILES.lists():
        for upload in uploads:
            digests.append(hashlib.sha256(upload.read()).hexdigest())
            upload.seek(0)
    return digests


def _digest(*parts: object) -> str:
    return salted_hmac("config.repeats", ascii(parts), algorithm="sha256").hexdigest()


def _claim_or_await(submission: Submission) -> dict[str, Any] | None:
    """The response to the same submission, or None if this request is the one to act."""
    while True:
        if earlier := Submission.objects.filter(~_lapsed(), digest=submission.digest).first():
            if earlier.response:
                return dict(earlier.response)
            time.sleep(_POLL_SECONDS)
            continue
        # Joining, leaving and joining again is no repeat.
        superseded = Q(browser=submission.browser, response__isnull=False) & ~Q(digest=submission.digest)
        Submission.objects.filter(_lapsed() | superseded).delete()
        with suppress(IntegrityError), transaction.atomic():
            submission.changed_at = timezone.now()
            submission.save(force_insert=True)
            return None


def _lapsed() -> Q:
    """Either way in time, because a clock can be stepped back."""
    now = timezone.now()
    answered = Q(response__isnull=False, changed_at__lt=now - REMEMBERED_FOR)
    return answered | ~Q(changed_at__range=(now - AWAITED_FOR, now + AWAITED_FOR))


def _has_acted(request: HttpRequest, response: HttpResponse) -> bool:
    """A page redirects once it has. A refused form changed nothing, and may be judged again."""
    return response.status_code == 200 if is_api(request) else "Location" in response


def _stored(response: HttpResponse) -> dict[str, Any]:
    return {
        "status": response.status_code,
        "headers": dict(response.headers),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "content": response.text,
    }


def _rebuilt(stored: dict[str, Any]) -> HttpResponse:
    response = HttpResponse(stored["content"], status=stored["status"], headers=stored["headers"])
    for cookie in stored["cookies"]:
        response.cookies.load(cookie)
    return response
