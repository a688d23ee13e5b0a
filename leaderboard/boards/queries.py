"""Reading a board. A public one costs the same few index lookups however many players it has."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import MAX_NAME_LENGTH, Player
from core.prepared import prepared
from game.models import Rating, Server
from game.rules.editions import EDITIONS
from game.rules.ranking import places
from game.rules.ratings import PROVISIONAL_MATCHES
from leaderboard.boards.grids import Grid
from leaderboard.models import MEMBER_NAME, Group, Standing
from leaderboard.rules.boards import Leaderboard, period_start
from leaderboard.rules.groups import member_names
from leaderboard.statistics.results import Variant, looked_up

TOP = 20


@dataclass
class Line:
    rank: int
    player_id: UUID
    name: str
    score: int
    played: int
    # The viewer's own line, where it follows the top after others that are left out.
    far_down: bool = False
    grid: Grid | None = None


def leaderboard_key(variant: Variant, leaderboard: Leaderboard, period: date | None = None) -> str:
    return f"{variant_prefix(variant)}{leaderboard}/{period or ''}"


def variant_prefix(variant: Variant) -> str:
    return f"{variant.edition.slug}/{variant.language}/"


def editions_on_boards(standings: QuerySet[Standing], language: str) -> list[str]:
    """Return those in which one of these players has finished a daily in this language."""
    return _editions(list(_any_on(standings, _all_time_keys(language))))


def editions_on_public_boards(language: str) -> list[str]:
    return _editions(_any_listed_on(*_all_time_keys(language)))


def _all_time_keys(language: str) -> list[str]:
    return [leaderboard_key(Variant(each, language), Leaderboard.ALL_TIME) for each in EDITIONS.values()]


def _any_on(standings: QuerySet[Standing], keys: Iterable[str]) -> QuerySet[Server, Any]:
    """One query, in which each edition costs a look at the index."""
    return Server.objects.values_list(*(Exists(standings.filter(leaderboard=key, until=None)) for key in keys))[:1]


@prepared
def _any_listed_on(*keys: str) -> QuerySet[Server, Any]:
    return _any_on(Standing.objects.filter(listed=True), keys)


def _editions(rows: list[tuple[bool, ...]]) -> list[str]:
    return [slug for row in rows for slug, has in zip(EDITIONS, row, strict=True) if has]


def is_listed(player: Player) -> bool:
    """Of someone whose account is active, as a viewer's is."""
    return player.user_id is not None and player.public and not player.hidden


def public_lines(viewer: Player, variant: Variant, leaderboard: Leaderboard, today: date) -> list[Line]:
    if leaderboard == Leaderboard.RATING:
        return _public_ratings(viewer, variant)
    top = top_lines(variant, leaderboard, today)
    return [*top, *further_down([viewer], top, variant, leaderboard, today).values()]


def line_of(player_id: UUID, lines: Iterable[Line | None]) -> Line | None:
    return next((line for line in lines if line and line.player_id == player_id), None)


def top_lines(variant: Variant, leaderboard: Leaderboard, today: date) -> list[Line]:
    if leaderboard == Leaderboard.TODAY:
        return _lines(_top_of_day(leaderboard_key(variant, leaderboard, today)))
    return _lines(list(_top(_standings(variant, leaderboard, today))))


@prepared
def _top_of_day(key: str) -> QuerySet[Standing, Any]:
    return _top(Standing.objects.filter(leaderboard=key, until=None))


def further_down(
    viewers: list[Player], top: list[Line], variant: Variant, leaderboard: Leaderboard, today: date
) -> dict[UUID, Line]:
    """The lines of those viewers who are on a public board but not in its top."""
    wanted = {viewer.id for viewer in viewers if is_listed(viewer)} - {line.player_id for line in top}
    if len(top) < TOP or not wanted:
        return {}
    standings = _standings(variant, leaderboard, today).filter(listed=True)
    rows = list(standings.filter(player__in=wanted).values_list("player", "player__name", "score", "played"))
    ranks = _ranks(standings, {score for _, _, score, _ in rows})
    return {row[0]: Line(ranks[row[2]], *row, far_down=True) for row in rows}


def group_lines(group: Group, variant: Variant, leaderboard: Leaderboard, today: date) -> list[Line]:
    """Every member is read, since one who is not on this board may have the same name as one who is."""
    own = {"player": OuterRef("player")}
    if leaderboard == Leaderboard.RATING:
        result = looked_up(_settled_ratings(variant).filter(**own), score="mu", played="matches", id="id")
    else:
        result = looked_up(
            _standings(variant, leaderboard, today).filter(**own), score="score", played="played", id="id"
        )
    members = list(group.memberships.ranked().values_list("player", MEMBER_NAME, result))
    names = member_names({player_id: name for player_id, name, _ in members}, MAX_NAME_LENGTH)
    scored = {player_id: found for player_id, _, found in members if found}
    best = sorted(scored, key=lambda each: (-scored[each]["score"], scored[each]["id"]))
    return _lines([(each, names[each], round(scored[each]["score"]), scored[each]["played"]) for each in best])


def _may_be_further_down(viewer: Player, top: list[Line]) -> bool:
    return len(top) == TOP and is_listed(viewer) and all(line.player_id != viewer.id for line in top)


def _ranks(standings: QuerySet[Standing], scores: set[int]) -> dict[int, int]:
    if len(scores) < 2:
        return {score: standings.filter(score__gt=score).count() + 1 for score in scores}
    # One pass over the index serves them all.
    better = list(standings.filter(score__gt=min(scores)).values_list("score").annotate(Count("score")))
    return {score: 1 + sum(players for other, players in better if other > score) for score in scores}


def _public_ratings(viewer: Player, variant: Variant) -> list[Line]:
    ratings = _settled_ratings(variant).filter(player__user__is_active=True, player__public=True, player__hidden=False)
    lines = _ranked_ratings(ratings)
    if _may_be_further_down(viewer, lines):
        for own in ratings.filter(player=viewer.id):
            # Those who are shown the same whole number share a rank.
            rank = ratings.filter(mu__gt=own.rating + 0.5).count() + 1
            lines.append(Line(rank, viewer.id, viewer.name, own.rating, own.matches, far_down=True))
    return lines


def _settled_ratings(variant: Variant) -> QuerySet[Rating]:
    return Rating.objects.filter(
        edition=variant.edition.slug, language=variant.language, matches__gte=PROVISIONAL_MATCHES
    )


def _ranked_ratings(ratings: QuerySet[Rating]) -> list[Line]:
    best = ratings.select_related("player").order_by("-mu", "id")[:TOP]
    return _lines([(each.player_id, each.player.name, each.rating, each.matches) for each in best])


def _standings(variant: Variant, leaderboard: Leaderboard, today: date) -> QuerySet[Standing]:
    standings, now = (
        Standing.objects.filter(leaderboard=leaderboard_key(variant, leaderboard, period_start(leaderboard, today))),
        timezone.now(),
    )
    return (
        standings.filter(since__lte=now, until__gt=now)
        if leaderboard == Leaderboard.STREAKS
        else standings.filter(until=None)
    )


def _top(standings: QuerySet[Standing]) -> QuerySet[Standing, Any]:
    best = standings.filter(listed=True).order_by("-score", "id")
    return best.values_list("player", "player__name", "score", "played")[:TOP]


def _lines(rows: list[tuple[UUID, str, int, int]]) -> list[Line]:
    ranks = places({player_id: (-score,) for player_id, _, score, _ in rows})
    return [Line(ranks[row[0]], *row) for row in rows]
