"""The games that count, read without their guesses."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Func, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import JSONObject

from core.prepared import prepared
from game.models import Game, Puzzle
from game.rules.calendar import DAY
from game.rules.editions import EDITIONS, Edition
from game.rules.guessing import Status
from leaderboard.rules.results import Result
from leaderboard.rules.streaks import ExcusedDays, excused_days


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
class Dailies:
    """What streaks need to know of a player's finished dailies in one variant."""

    won: dict[date, bool] = field(default_factory=dict)
    deadlines: dict[date, datetime] = field(default_factory=dict)

    def excused(self, days_off: Collection[int] = ()) -> ExcusedDays:
        return excused_days(self.won, self.deadlines, days_off)


# Building these queries takes longer than running them, so they are built once and only narrowed later.
_COUNTED = Game.objects.filter(counts=True, duplicate=False).exclude(status=Status.PLAYING)
_FACTS = {"edition": "edition", "language": "language", "max_guesses": "max_guesses"}
# Of the games that count only dailies have a deadline: the second midnight after their day began.
_WITH_DEADLINE = _COUNTED.filter(counts_until__isnull=False)
_DAILIES = _WITH_DEADLINE.values_list("player", looked_up(its_puzzle(), **_FACTS, day="day"), *_PLAY)


@prepared
def _tallies(player_id: UUID) -> QuerySet[Game, Any]:
    return (
        _COUNTED.filter(player=player_id)
        .values_list(looked_up(its_puzzle(), **_FACTS), *_PLAY)
        .annotate(times=Count("*"))
    )


@prepared
def _days(player_id: UUID, editions: list[str]) -> QuerySet[Game, Any]:
    games = _WITH_DEADLINE.filter(player=player_id, puzzle__edition__in=editions)
    return games.values_list("puzzle__edition", "puzzle__language", "puzzle__day", _PLAY[0], "counts_until")


def tallies(player_id: UUID) -> defaultdict[Variant, Counter[Result]]:
    """Games that went alike share a row."""
    found: defaultdict[Variant, Counter[Result]] = defaultdict(Counter)
    for puzzle, won, guesses, hints, hard, times in _tallies(player_id):
        variant = Variant.named(puzzle["edition"], puzzle["language"])
        found[variant][Result(won, guesses, hints, hard, puzzle["max_guesses"], variant.edition.grids)] += times
    return found


def dailies_of(player_id: UUID, editions: Iterable[str] = EDITIONS) -> defaultdict[Variant, Dailies]:
    found: defaultdict[tuple[str, str], Dailies] = defaultdict(Dailies)
    for edition, language, day, won, deadline in _days(player_id, list(editions)):
        dailies = found[edition, language]
        dailies.won[day], dailies.deadlines[day] = won, deadline
    return defaultdict(Dailies, {Variant.named(*names): dailies for names, dailies in found.items()})


def daily_results(
    player_ids: Iterable[UUID], variant: Variant | None = None, days: Sequence[date] = ()
) -> defaultdict[tuple[UUID, Variant], dict[date, Result]]:
    """In every variant unless one is given, and on all days unless some are. Days next to those may come too."""
    rows = _DAILIES.filter(player__in=player_ids)
    if days:
        first, last = (datetime.combine(day, time(), UTC) for day in (days[0], days[-1]))
        rows = rows.filter(counts_until__range=(first + DAY, last + 3 * DAY))
    results: defaultdict[tuple[UUID, Variant], dict[date, Result]] = defaultdict(dict)
    for player_id, puzzle, won, guesses, hints, hard in rows:
        its_variant = Variant.named(puzzle["edition"], puzzle["language"])
        if variant in (None, its_variant):
            result = Result(won, guesses, hints, hard, puzzle["max_guesses"], its_variant.edition.grids)
            results[player_id, its_variant][date.fromisoformat(puzzle["day"])] = result
    return results
