"""A group's homework, one assignment, and playing it."""

from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.text import Truncator, slugify
from django.utils.translation import gettext as _, gettext_lazy
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import origin_of, read_id
from core.refusal_pages import Offer, explained
from core.refusals import Refusal, malformed, not_found
from core.spreadsheets import spreadsheet
from game.games.sight import sees_letters
from game.games.snapshots import rows_of
from game.models import Game, Pack
from game.packs.queries import own_pack
from game.packs.reports import lines_of, report_of
from game.packs.services import create_pack
from game.packs.words import Line, edition_for
from game.play.views import board_page
from game.rules.packs import LONGEST_TITLE
from leaderboard.groups.queries import groups_of, night_of, open_room_of, owners_of
from leaderboard.groups.services import check_owner
from leaderboard.groups.views import group_and_variant, group_context
from leaderboard.homework import overview, queries, services
from leaderboard.homework.seasons import season_table
from leaderboard.models import Assignment
from leaderboard.statistics.forms import chosen_day

_not_yours = (
    gettext_lazy("This homework is gone, or you're not in its group"),
    gettext_lazy("If it's yours, use the browser that you joined in, or ask your teacher for your personal link."),
    Offer(gettext_lazy("Your groups"), reverse_lazy("groups")),
)


@never_cache
def of_group(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    (group, variant), player = group_and_variant(request, group_id, for_pupils=True), request.visitor.player
    context = group_context(group, variant)
    latest_first = list(group.assignments.select_related("pack").order_by("-id"))
    if player.id in context["owners"]:
        pupils = queries.pupils_of(group)
        context |= {"assignments": latest_first, "pupils": pupils, "rows": overview.table_rows(latest_first, pupils)}
        return render(request, "leaderboard/homework/overview.html", context)
    place, today = queries.place_of(player.id, group), queries.today_in(group)
    progress = place.homework if place else {}
    context["own"] = [
        (each, *overview.status_and_text(progress.get(each.key), len(each.pack.words), each.due))
        for each in latest_first
        if each.days[0] <= today
    ]
    context |= {"night": night_of(group), "open_room": open_room_of(group)}
    return render(request, "leaderboard/homework/own.html", context)


def of_group_as_file(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    group, _variant = group_and_variant(request, group_id)
    check_owner(request.visitor.player, group)
    rows = overview.spreadsheet_rows(list(group.assignments.select_related("pack")), queries.pupils_of(group))
    return spreadsheet(slugify(group.name) or "homework", rows)


@never_cache
def new(request: VisitorRequest) -> HttpResponse:
    player, form, problem = request.visitor.player, request.POST, None
    if request.method == "POST":
        try:
            limits.spend("rooms", request.visitor.address)
            pack, is_daily = (
                own_pack(player, form.get("pack", ""), request.visitor.address),
                form.get("kind") == "daily",
            )
            days = {"due": None if is_daily else _day(form.get("due")), "starts": _day(form.get("starts"))}
            return redirect(
                services.set_assignment(player, read_id(form.get("group", "")), pack, daily=is_daily, **days).path
            )
        except Refusal as refusal:
            problem = refusal
    groups = [group for group in groups_of(player) if player.id in owners_of(group)]
    context = {
        "problem": problem,
        "chosen": form or request.GET,
        "packs": Pack.objects.filter(owner=player.id).only("key", "title").order_by("-id"),
        "groups": groups,
        "usual_due": queries.today_in(groups[0]) + timedelta(weeks=1) if groups else None,
    }
    return render(request, "leaderboard/homework/new.html", context, status=problem.status if problem else 200)


@never_cache
def assignment(request: VisitorRequest, key: str) -> HttpResponse:
    player, problem = request.visitor.player, None
    with explained(*_not_yours):
        found = queries.open_to(player, key)
    if request.method == "POST":
        try:
            return redirect(_act(request, queries.owned_by(player, key)))
        except Refusal as refusal:
            problem = refusal
    owns, today = player.id in owners_of(found.group), queries.today_in(found.group)
    games, is_member = queries.own_games(found, player), queries.place_of(player.id, found.group) is not None
    context: dict[str, Any] = {
        "assignment": found,
        "group": found.group,
        "problem": problem,
        "today": today,
        "is_member": is_member,
    }
    context |= {"owns": owns, "link": origin_of(request) + found.path} | _own_part(found, games, today)
    sees_others = owns or (found.is_daily and is_member and not found.group.is_class)
    if results := sees_others and queries.results_of(found):
        if owns:
            lines = zip(results.pupils, results.report.players, results.statuses, strict=True)
            context["pupils"] = [(pupil, report, status, overview.STATUSES[status]) for pupil, report, status in lines]
            context |= {"report": results.report, "players": any(results.games)}
        if found.is_daily and found.days[0] <= today:
            context |= _season(request, found, results, games, owns=owns)
    return render(request, "leaderboard/homework/assignment.html", context, status=problem.status if problem else 200)


@never_cache
def work_of_pupil(request: VisitorRequest, key: str, membership_id: int) -> HttpResponse:
    with explained(*_not_yours):
        found = queries.owned_by(request.visitor.player, key)
    results = queries.results_of(found)
    for pupil, report, status in zip(results.pupils, results.report.players, results.statuses, strict=True):
        if pupil.id == membership_id:
            context = {"assignment": found, "report": report, "status": overview.STATUSES[status]}
            return render(request, "leaderboard/homework/work.html", context)
    raise not_found()


@never_cache
def play(request: VisitorRequest, key: str, word: int | None = None) -> HttpResponse:
    """That word, or the first unfinished one. If there is none to play now, the assignment's own page says why."""
    with explained(*_not_yours):
        found = queries.open_to(request.visitor.player, key)
    games, pack = queries.own_games(found, request.visitor.player), found.pack
    try:
        place = services.next_word(found, games, word)
    except Refusal:
        return redirect(found.path)
    is_last = word or sum(game.finished for game in games.values()) + 1 >= sum(
        day <= queries.today_in(found.group) for day in found.days
    )
    onward = {
        "path": found.path if is_last else request.path,
        "label": _("See how you did") if is_last else _("Next word"),
    }
    page = {"choice": {"assignment": found.key, "word": word}, "pack": {"title": pack.title}, "onward": onward}
    watched = queries.place_of(request.visitor.player.id, found.group) is not None
    more = {"pack": pack, "assignment": found, "place": place + 1, "from_pack": True, "watched": watched}
    return board_page(request, edition_for(pack.language), pack.language, pack.title, page, mode="pack", more=more)


def _own_part(found: Assignment, games: dict[str, Game], today: date) -> dict[str, Any]:
    """A word, and its clue in full, are shown only once it is finished."""
    words = [
        {"number": number, "day": day, "is_open": day <= today, "game": game, "line": game and game.finished and line}
        for number, (day, line, game) in enumerate(
            zip(found.days, found.pack.lines, map(games.get, found.pack.answers), strict=True), 1
        )
    ]
    own = report_of([("", queries.attempts_in(games))], lines_of(found.pack)).players[0]
    progress = queries.progress_of(found, games)
    playable = [each for each in words if each["is_open"] and not each["line"]]
    return {
        "words": words,
        "own": own,
        "progress": progress,
        "status": progress.status(found.due) if games else queries.NOT_STARTED,
        "next": playable and (playable[-1] if found.is_daily else playable[0]),
        "opens": next((day for day in found.days if day > today), None),
    }


def _season(
    request: VisitorRequest, found: Assignment, results: queries.Results, own: dict[str, Game], *, owns: bool
) -> dict[str, Any]:
    table = season_table(found, results)
    day = max(each for each in table.days if each <= chosen_day(request, table.days[0], table.days[-1]))
    word = found.pack.answers[found.days.index(day)]
    letters = owns or sees_letters(own.get(word), round_over=False)
    played = [
        (pupil.player.name, games[word])
        for pupil, games in zip(results.pupils, results.games, strict=True)
        if word in games
    ]
    played.sort(key=lambda pair: (not pair[1].won, len(pair[1].guesses)))
    grids = [(name, {"status": game.status, "rows": rows_of(game, letters)}) for name, game in played]
    return {"table": table, "day": day, "grids": grids}


def _act(request: VisitorRequest, found: Assignment) -> str:
    """Return where to go next."""
    player = request.visitor.player
    match request.POST.get("action"):
        case "due":
            services.change_due_day(player, found, _day(request.POST.get("due")))
            messages.success(request, _("Saved."))
            return found.path
        case "delete":
            services.delete_assignment(player, found)
            return f"{found.group.path}homework/"
        case "again" if hardest := queries.results_of(found).report.hardest:
            title = Truncator(_("Another try: %(title)s") % {"title": found.pack.title}).chars(LONGEST_TITLE)
            pack = create_pack(player, title, found.pack.language, [Line(each.word, each.clue) for each in hardest])
            return f"{reverse('new-assignment')}?pack={pack.key}&group={found.group_id}"
    raise malformed()


def _day(typed: str | None) -> date | None:
    try:
        day: date | None = forms.DateField(input_formats=["%Y-%m-%d"], required=False).clean(typed)
    except forms.ValidationError:
        raise malformed() from None
    return day
