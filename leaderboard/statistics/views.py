from collections import Counter
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.dates import WEEKDAYS, WEEKDAYS_ABBR
from django.utils.translation import gettext as _

from accounts.identity.visitors import VisitorRequest
from game.duels.queries import duels_of
from game.rules import seeds
from leaderboard.rules.results import Result
from leaderboard.statistics.forms import CarryOverForm, chosen_month, chosen_variant, variant_context
from leaderboard.statistics.queries import Statistics, carried_over, history, statistics
from leaderboard.statistics.races import has_raced, head_to_head, race_records, rating_history
from leaderboard.statistics.results import Variant, daily_results
from leaderboard.statistics.services import carry_over, drop_carried

LATEST_GAMES, GAMES_A_PAGE = 5, 25
# For so many dailies, a player is offered to bring their streak.
NEWCOMERS_DAYS = 7


def overview(request: VisitorRequest) -> HttpResponse:
    player, variant = request.visitor.player, chosen_variant(request)
    figures = statistics(player, variant)
    month = chosen_month(request, min(figures.dailies.won, default=figures.today), figures.today)
    results: dict[date, Result] = {}
    for days in (month.days, [figures.today]):
        if any(day in figures.dailies.won and day not in results for day in days):
            results |= daily_results([player.id], variant, days)[player.id, variant]
    raced = has_raced(player.id)
    races = race_records(player.id, variant) if raced else Counter()
    context = {
        "figures": figures,
        "played_editions": [each.edition.slug for each in figures.variants if each.language == variant.language],
        "longest_bar": max(*figures.distribution, 1),
        "month": month,
        "solved_today_in": figures.dailies.won.get(figures.today) and results[figures.today].guesses,
        "newcomer": not figures.carried and figures.dailies_played < NEWCOMERS_DAYS,
        "blank_days": range(month.first.weekday()),
        "days": [_calendar_day(day, results.get(day), figures, variant) for day in month.days],
        "week": [(number + 1, WEEKDAYS_ABBR[number], name) for number, name in WEEKDAYS.items()],
        "races": races,
        "rivals": head_to_head(player, variant) if races or duels_of(player).exists() else [],
        "rating": rating_history(player.id, variant) if raced else None,
        "games": history(player, variant)[:LATEST_GAMES],
    }
    return _render_on_own_clock(request, "leaderboard/statistics.html", context | variant_context(variant))


def all_games(request: VisitorRequest) -> HttpResponse:
    variant = chosen_variant(request)
    games = Paginator(history(request.visitor.player, variant), GAMES_A_PAGE).get_page(request.GET.get("page"))
    return _render_on_own_clock(request, "leaderboard/history.html", {"games": games} | variant_context(variant))


def carry(request: VisitorRequest) -> HttpResponse:
    variant, posted = chosen_variant(request), request.method == "POST"
    stored = carried_over(request.visitor.player, variant)
    form = CarryOverForm(request.POST if posted else None, variant.edition, stored)
    if "remove" in request.POST:
        drop_carried(request.visitor.player, variant)
        messages.success(request, _("Done. Only your games here count now."))
    elif form.is_valid():
        carry_over(request.visitor.stored_player(), variant, form.figures())
        messages.success(request, _("Welcome! Your streak and figures have moved in."))
    else:
        context = {"form": form, "stored": stored} | variant_context(variant)
        return render(request, "leaderboard/carry_over.html", context, status=422 if posted else 200)
    return redirect(f"{reverse('statistics')}?{variant.query}")


def _calendar_day(day: date, result: Result | None, figures: Statistics, variant: Variant) -> dict[str, Any]:
    return {
        "number": str(day.day),
        "result": result,
        "key": seeds.daily_key(variant.edition, variant.language, day),
        "today": day == figures.today,
        "weekday": day.isoweekday(),
        "travelled": day in figures.excused.travelled,
    }


def _render_on_own_clock(request: VisitorRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    with timezone.override(ZoneInfo(request.visitor.player.timezone)):
        return render(request, template, context)
