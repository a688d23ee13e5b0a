"""The table and the grids of a daily assignment."""

from collections.abc import Mapping
from datetime import date

from game.models import Game
from game.rules.calendar import DAY
from game.rules.packs import guesses_allowed
from leaderboard.groups.tables import PeriodTable, ranked_lines
from leaderboard.homework.queries import Results, today_in
from leaderboard.models import Assignment
from leaderboard.rules.groups import Member, scorecard
from leaderboard.rules.months import Month
from leaderboard.rules.results import Result


def season_table(assignment: Assignment, results: Results) -> PeriodTable:
    today, clock = today_in(assignment.group), assignment.group.clock
    days = [day for day in assignment.days if day <= today]
    loss = 1 + guesses_allowed(max(map(len, assignment.pack.answers)))
    cards = {
        Member(pupil.player_id, pupil.player.name, assignment.group.zone, pupil.joined_at): scorecard(
            _in_time(assignment, games), days, today, pupil.joined_at.astimezone(clock).date(), loss
        )
        for pupil, games in zip(results.pupils, results.games, strict=True)
    }
    period = Month(assignment.days[0], assignment.days[0], today)
    return PeriodTable(period, days, ranked_lines(cards), loss, is_over=today > assignment.days[-1])


def _in_time(assignment: Assignment, games: Mapping[str, Game]) -> dict[date, Result]:
    """As with the daily, a word counts if it is begun on its day and finished by the end of the next."""
    clock, counted = assignment.group.clock, {}
    for day, word in zip(assignment.days, assignment.pack.answers, strict=True):
        if (game := games.get(word)) and game.begun_at and game.finished_at:
            begun, finished = (moment.astimezone(clock).date() for moment in (game.begun_at, game.finished_at))
            if begun <= day and finished <= day + DAY:
                counted[day] = Result(game.won, len(game.guesses), len(game.hints), game.hard, game.puzzle.max_guesses)
    return counted
