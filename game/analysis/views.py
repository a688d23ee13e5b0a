from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from core.refusal_pages import ExplainedRefusal
from core.refusals import not_found
from game import editions
from game.analysis import charts, sentences
from game.analysis.grids import narrowing
from game.analysis.queries import crowd_on, game_analysis, leaders, race_analysis
from game.analysis.solving import NotReady
from game.games.queries import game_on, recorded_game
from game.games.sight import sees_letters
from game.models import Game, Puzzle, Round
from game.puzzles.sharing import puzzle_name
from game.rounds.queries import ended_round, entries_of
from game.solver.records import Play, Review
from game.words import lexicon

View = Callable[..., HttpResponse]
_MOST_COMPARED = 8


def _analysis_page(view: View) -> View:
    """While the solver is at work the browser does the waiting, on a page that asks again."""

    @never_cache
    @wraps(view)
    def page(request: VisitorRequest, **ids: UUID) -> HttpResponse:
        try:
            return view(request, **ids)
        except NotReady:
            response = render(request, "analysis/pending.html", status=202)
            response["Refresh"] = "2"
            return response

    return page


@_analysis_page
def game(request: VisitorRequest, game_id: UUID) -> HttpResponse:
    player = request.visitor.player
    own = Game.objects.select_related("puzzle").filter(id=game_id, player=player.id).first()
    found = own or recorded_game(game_id)
    _check_analysable(found.puzzle)
    # A ghost link gives the id to anyone, so the id alone is no permission.
    if not sees_letters(own or game_on(found.puzzle, player), round_over=False):
        return _locked(request, found.puzzle)
    whose = None if own else (found.player and found.player.name) or _("A friend")
    if found.puzzle.grids > 1:
        return _grids(request, found.puzzle, [(whose, found.words)])
    return _rows(request, found.puzzle, *game_analysis(found), {"whose": whose})


@_analysis_page
def race(request: VisitorRequest, round_id: UUID) -> HttpResponse:
    round = ended_round(round_id)
    _check_analysable(round.puzzle)
    own = game_on(round.puzzle, request.visitor.player)
    if not sees_letters(own, round_over=True):
        return _locked(request, round.puzzle)
    if round.puzzle.grids > 1:
        return _raced_grids(request, round)
    racers = race_analysis(round)
    best, luckiest = leaders(racers, "skill"), leaders(racers, "luck")
    you = next((each for each in racers if each.entry.game.player_id == request.visitor.player.id), None)
    context = {
        "round": round,
        "you": you,
        "best": best,
        "luckiest": luckiest,
        "chart": charts.race_chart(racers, featured=[*([you] if you else []), *best[:1], *luckiest[:1]]),
        "whole_dictionary": any(each.review.whole_dictionary for each in racers),
        "shortlisted": any(each.review.shortlisted for each in racers),
    }
    return render(request, "analysis/race.html", _about(round.puzzle) | context)


@_analysis_page
def racer(request: VisitorRequest, round_id: UUID, racer_id: UUID) -> HttpResponse:
    round = ended_round(round_id)
    _check_analysable(round.puzzle)
    if not sees_letters(game_on(round.puzzle, request.visitor.player), round_over=True):
        return _locked(request, round.puzzle)
    if round.puzzle.grids > 1:
        return _raced_grids(request, round, racer_id)
    found = next((each for each in race_analysis(round) if each.entry.racer == racer_id), None)
    if found is None:
        raise not_found()
    whose = None if found.entry.game.player_id == request.visitor.player.id else found.entry.name
    return _rows(request, round.puzzle, found.play, found.review, {"whose": whose, "round": round})


def _rows(request: VisitorRequest, puzzle: Puzzle, play: Play, review: Review, context: dict[str, Any]) -> HttpResponse:
    def spell(word: str) -> str:
        return puzzle.spelling if word == puzzle.answer else lexicon.spelling(puzzle.language, word)

    rows = [
        {
            "step": step,
            "hints": sentences.about_hints(step),
            "sentence": sentences.about_guess(step, spell),
            "tie": sentences.about_tie(step, spell),
            "before_width": charts.bar_width(step.before, review.start),
            "after_width": charts.bar_width(step.after, review.start),
        }
        for step in review.steps
    ]
    won = puzzle.answer in play.words
    if puzzle.day:
        crowd = crowd_on(puzzle)
        outcome = len(play.words) if won else None
        finished = won or len(play.words) == puzzle.max_guesses
        context |= {"crowd": crowd, "outcomes": charts.outcome_bars(crowd, outcome, finished=finished)}
    context |= {"play": play, "review": review, "rows": rows, "won": won}
    return render(request, "analysis/game.html", _about(puzzle) | context)


def _raced_grids(request: VisitorRequest, round: Round, racer_id: UUID | None = None) -> HttpResponse:
    """The viewer's own game, and then the best of the others."""
    own = request.visitor.player.id
    entries = [each for each in entries_of(round) if each.stage == 1 and racer_id in (None, each.racer)]
    entries.sort(key=lambda each: (each.game.player_id != own, each.rank is None, each.rank))
    plays = [(None if each.game.player_id == own else each.name, each.game.words[: each.rows]) for each in entries]
    if not plays:
        raise not_found()
    return _grids(request, round.puzzle, plays[:_MOST_COMPARED])


def _grids(request: VisitorRequest, puzzle: Puzzle, plays: list[tuple[str | None, list[str]]]) -> HttpResponse:
    context = {
        "answers": puzzle.spelling.split(),
        "plays": [(whose, narrowing(puzzle, words)) for whose, words in plays],
    }
    return render(request, "analysis/grids.html", _about(puzzle) | context)


def _check_analysable(puzzle: Puzzle) -> None:
    if puzzle.from_pack:
        advice = _("A pack's words can be anything at all, so there's no best guess to compare with.")
        raise ExplainedRefusal("not_found", _("Packs have no analysis"), advice)


def _locked(request: VisitorRequest, puzzle: Puzzle) -> HttpResponse:
    return render(request, "analysis/locked.html", {"path": puzzle.path}, status=403)


def _about(puzzle: Puzzle) -> dict[str, Any]:
    edition = editions.describe(puzzle.rules)
    return {"puzzle": puzzle, "name": puzzle_name(puzzle), "edition": edition, "language": puzzle.language}
