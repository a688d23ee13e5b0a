from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils import timezone
from django.utils.translation import gettext as _

from game.curation.admin.base import CurationAdmin, admin_url, all_or_nothing, carry_out, curator, tell_of
from game.curation.admin.forms import DayForm, list_choices, named_list
from game.curation.queries import month_of_dailies
from game.curation.services import dailies
from game.models import Pin
from game.puzzles.queries import first_day
from game.rules.calendar import DAY
from game.rules.editions import Edition

# The session's key for the list and month that a curator last had open.
_PLACE = "calendar"


def day_url(name: str, day: date) -> str:
    return f"{admin_url('pin_changelist', list=name, month=day.isoformat()[:7])}#day-{day}"


@admin.register(Pin)
class CalendarAdmin(CurationAdmin[Pin]):
    def get_urls(self) -> list[URLPattern]:
        return self.list_routes()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        last_list, last_month = request.session.get(_PLACE, ("", ""))
        name = request.GET.get("list") or _usual_list(request, last_list)
        edition, language = named_list(name)
        first, last, today = first_day(edition), dailies.last_day(edition), timezone.now().date()
        opened = _date(request.GET.get("date", ""))
        wanted = opened or _date(f"{request.GET.get('month', last_month)}-01") or today
        month = max(first, min(last, wanted)).replace(day=1)
        if [last_list, last_month] != (place := [name, month.isoformat()[:7]]):
            request.session[_PLACE] = place

        form, shown = DayForm(request.POST or None), {}
        if form.is_valid():
            action, day, word = (form.cleaned_data[field] for field in ("action", "day", "word"))
            with all_or_nothing(request):
                if action == "show":
                    shown[day] = dailies.reveal(edition, language.code, day)
                else:
                    _change(request, edition, language.code, action, day, word, back=day_url(name, day))
                    return redirect(day_url(name, day))
        for errors in form.errors.values():
            messages.error(request, " ".join(map(str, errors)))

        days = month_of_dailies(edition, language.code, month)
        for each in days:
            each.word = shown.get(each.date, each.word)
        return self.page(
            request,
            "calendar",
            _("Calendar of dailies"),
            lists=list_choices(),
            list=name,
            month=month,
            previous=month - DAY if month > first else None,
            following=days[-1].date + DAY if days[-1].date < last else None,
            days=days,
            first_day=first,
            last_day=last,
            today=today,
            opened=opened or (None if shown else _date(request.POST.get("day", ""))),
            typed=request.POST.get("word", ""),
        )


def _change(
    request: HttpRequest, edition: Edition, language: str, action: str, day: date, word: str, back: str
) -> None:
    author = curator(request)
    if action == "pin":
        carry_out(request, lambda: [dailies.pin(author, edition, language, day, word)], back=back)
    elif action == "swap":
        carry_out(request, lambda: [dailies.swap(author, edition, language, day)], back=back)
    else:
        tell_of(request, [dailies.unpin(author, edition, language, day)])


def _usual_list(request: HttpRequest, last: str) -> str:
    names = [name for name, _title in list_choices()]
    return (
        last
        if last in names
        else next((name for name in names if name.endswith(f".{request.LANGUAGE_CODE}")), names[0])
    )


def _date(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
