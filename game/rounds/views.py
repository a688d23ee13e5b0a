"""The pages of a round's results and of a series."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from accounts.identity.visitors import VisitorRequest
from game.matches.history import unseen_results
from game.pages.lookups import if_missing
from game.puzzles.sharing import game_name, puzzle_name
from game.rounds.queries import ended_round, series_record


def results(request: VisitorRequest, round_id: UUID) -> HttpResponse:
    with if_missing("results"):
        round = ended_round(round_id)
    if round.is_match:
        unseen_results(request.visitor.player).filter(round=round).update(result_unseen=False)
    can_restart = bool(round.room and not round.room.is_match and not round.room.series_under_way)
    page = {"round": str(round.id), "room_can_restart": can_restart}
    context = {"round": round, "name": puzzle_name(round.puzzle), "page_data": page}
    return render(request, "game/results.html", context)


def series(request: VisitorRequest, series_id: UUID) -> HttpResponse:
    with if_missing("series"):
        record = series_record(series_id)
    first = record.rounds[0]
    context = {
        "series": record.series,
        "first_round": first,
        "name": game_name(first.puzzle),
        "rounds": record.round_winners(),
        "page_data": {"series": str(series_id)},
    }
    return render(request, "game/series.html", context)
