from datetime import datetime, timedelta

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from accounts.models import Receiver
from core.api import origin_of
from core.calendars import repeating_event
from core.refusals import malformed

USUAL_TIME = "19:00"


@never_cache
def reminders(request: VisitorRequest) -> HttpResponse:
    player = request.visitor.player
    subscribed = list(Receiver.objects.filter(player=player.id, paused=False).values_list("digest", flat=True))
    page = {"can_push": settings.OUTBOUND_HOSTS is not None, "subscribed": subscribed}
    context = {"time": player.remind_at or USUAL_TIME, "page_data": page}
    return render(request, "leaderboard/reminders.html", context)


def daily_for_a_calendar(request: VisitorRequest) -> HttpResponse:
    try:
        at = forms.TimeField(input_formats=["%H:%M"]).clean(request.GET.get("time") or USUAL_TIME)
    except forms.ValidationError:
        raise malformed() from None
    title, first = _("%(site)s: today's word") % {"site": settings.SITE_NAME}, datetime.combine(timezone.now(), at)
    return repeating_event("daily", title, origin_of(request) + reverse("home"), first, timedelta(minutes=5), "daily")
