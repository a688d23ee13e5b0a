"""The games that count, read without their guesses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Func, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import JSONObject

from game.models import Game, Puzzle
from game.rules.calendar import DAY
from game.rules.editions import EDITIONS, Edition
from game.rules.guessing import Status
from leaderboard.rules.results import Result


def its_puzzle() -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(id=OuterRef("puzzle"))


def looked_up(rows: QuerySet[Any], **fields: Any) -> Subquery:
    """Return the first row's fields as a dict, or None if there is no row.

    A join would let PostgreSQL start from the puzzle. It expects a few games there, but a daily has thousands.
    """
    return Subquery(rows.values(found=JSONObject(**fields))[:1])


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


@dataclass
class Record:
    """A player's games in one variant."""

    tally: Counter[Result] = field(default_factory=Counter)
    dailies: dict[date, Result] = field(default_factory=dict)


# Building these queries takes longer than running them, so they are built once and only narrowed later.
_COUNTED = Game.objects.filter(counts=True, duplicate=False).exclude(status=Status.PLAYING)
_FACTS = looked_up(its_puzzle(), edition="edition", language="language", day="day", max_guesses="max_guesses")
_TALLIES = _COUNTED.values_list(_FACTS, "counts_until", *_PLAY).annotate(times=Count("*"))
# Of the games that count only dailies have a deadline: the second midnight after their day began.
_DAILIES = _COUNTED.filter(counts_until__isnull=False).values_list("player", _FACTS, "counts_until", *_PLAY)


def records(player_id: UUID) -> defaultdict[Variant, Record]:
    """In one query, where each daily is a row and free games that went alike share one."""
    found: defaultdict[Variant, Record] = defaultdict(Record)
    for puzzle, deadline, won, guesses, hints, hard, times in _TALLIES.filter(player=player_id):
        result = Result(won, guesses, hints, hard, puzzle["max_guesses"], grids=EDITIONS[puzzle["edition"]].grids)
        record = found[Variant.named(puzzle["edition"], puzzle["language"])]
        record.tally[result] += times
        if deadline:
            record.dailies |= _on_its_day(result, puzzle["day"], deadline)
    return found


def daily_results(
    player_ids: Iterable[UUID], variant: Variant | None = None, days: Sequence[date] = ()
) -> defaultdict[tuple[UUID, Variant], dict[date, Result]]:
    """In every variant unless one is given, and on all days unless some are. Days next to those may come too."""
    rows = _DAILIES.filter(player__in=player_ids)
    if days:
        first, last = (datetime.combine(day, time(), UTC) for day in (days[0], days[-1]))
        rows = rows.filter(counts_until__range=(first + DAY, last + 3 * DAY))
    results: defaultdict[tuple[UUID, Variant], dict[date, Result]] = defaultdict(dict)
    for player_id, puzzle, deadline, won, guesses, hints, hard in rows:
        its_variant = Variant.named(puzzle["edition"], puzzle["language"])
        if variant in (None, its_variant):
            result = Result(won, guesses, hints, hard, puzzle["max_guesses"])
            results[player_id, its_variant] |= _on_its_day(result, puzzle["day"], deadline)
    return results


def days_won(results: dict[date, Result]) -> dict[date, bool]:
    return {day: result.won for day, result in results.items()}


def on_its_clock(result: Result, day: date, deadline: datetime) -> Result:
    """A daily's deadline is a midnight on the player's clock, so it tells which clock that was."""
    return result._replace(utc_offset=datetime.combine(day + 2 * DAY, time(), UTC) - deadline)


def _on_its_day(result: Result, iso_day: str, deadline: datetime) -> dict[date, Result]:
    day = date.fromisoformat(iso_day)
    return {day: on_its_clock(result, day, deadline)}
