"""The games that count, read without their guesses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Func, IntegerField, Q, QuerySet, Subquery
from django.db.models.functions import Length

from game.models import Game, Puzzle
from game.rules.calendar import DAY
from game.rules.editions import EDITIONS, Edition
from game.rules.guessing import Status
from leaderboard.rules.results import Result
from leaderboard.selectors.lookups import its_puzzle, looked_up


class Variant(NamedTuple):
    """An edition in one language: what statistics and boards are kept for."""

    edition: Edition
    language: str

    @classmethod
    def named(cls, edition: str, language: str) -> "Variant":
        return cls(EDITIONS[edition], language)

    def among(self, puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
        return puzzles.filter(edition=self.edition.slug, language=self.language)

    @property
    def query(self) -> str:
        return f"edition={self.edition.slug}&language={self.language}"


class _ListLength(Func):
    function = "json_array_length"
    output_field = IntegerField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="jsonb_array_length")


_PLAY: tuple[Any, ...] = (Q(status=Status.WON), _ListLength("guesses"), _ListLength("hints"), "hard")


def tally(player_id: UUID, variant: Variant) -> Counter[Result]:
    """How often the player had each result."""
    length = Subquery(variant.among(its_puzzle()).values(length=Length("answer")))
    rows = _counted([player_id]).values_list(*_PLAY, length).annotate(times=Count("*"))
    return Counter({Result(*result): times for *result, times in rows if result[-1]})


def daily_results(
    player_ids: Iterable[UUID], variant: Variant | None = None, days: Sequence[date] = ()
) -> defaultdict[tuple[UUID, Variant], dict[date, Result]]:
    """In every variant unless one is given, and on all days unless some are. Days next to those may come too."""
    # Of the games that count only dailies have a deadline: the second midnight after their day began.
    games = _counted(player_ids).filter(counts_until__isnull=False)
    if days:
        first, last = (datetime.combine(day, time(), UTC) for day in (days[0], days[-1]))
        games = games.filter(counts_until__range=(first + DAY, last + 3 * DAY))
    puzzles = variant.among(its_puzzle()) if variant else its_puzzle()
    facts = looked_up(puzzles, edition="edition", language="language", day="day", length=Length("answer"))
    results: defaultdict[tuple[UUID, Variant], dict[date, Result]] = defaultdict(dict)
    rows = games.values_list("player", facts, "counts_until", *_PLAY)
    for player_id, puzzle, deadline, won, guesses, hints, hard in rows:
        if puzzle:
            by_day = results[player_id, Variant.named(puzzle["edition"], puzzle["language"])]
            day = date.fromisoformat(puzzle["day"])
            # The deadline is a midnight on the player's clock, so it tells which clock that was.
            utc_offset = datetime.combine(day + 2 * DAY, time(), UTC) - deadline
            by_day[day] = Result(won, guesses, hints, hard, puzzle["length"], utc_offset)
    return results


def days_won(results: dict[date, Result]) -> dict[date, bool]:
    return {day: result.won for day, result in results.items()}


def _counted(player_ids: Iterable[UUID]) -> QuerySet[Game]:
    return Game.objects.filter(player__in=player_ids, counts=True, duplicate=False).exclude(status=Status.PLAYING)
