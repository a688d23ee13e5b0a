from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts.models import Player
from core import limits
from core.prepared import prepared
from game import editions
from game.models import Game, Puzzle, Server
from game.rules.calendar import LATEST_ZONE, OVERLAP, today
from game.rules.drawing import words_of
from game.rules.editions import Edition
from game.rules.guessing import Status
from game.rules.seeds import read_daily_key


def linked_puzzle(key: str, address: str) -> Puzzle:
    """What a link names, whether or not it may be opened. A daily not yet drawn is unsaved, with no answer.

    Misses are limited, so that names cannot be tried one after another. A daily's name is no secret.
    """
    key = key.lower()
    named = Puzzle.objects.filter(key=key) if key.isascii() and key.isprintable() else Puzzle.objects.none()
    if daily := read_daily_key(key):
        edition, language, day = daily
        if editions.has_language(edition, language):
            return named.first() or Puzzle(
                key=key, kind=Puzzle.Kind.DAILY, edition=edition.slug, language=language, day=day
            )

    def own(players: QuerySet[Player]) -> Puzzle | None:
        played = Exists(Game.objects.filter(puzzle=OuterRef("pk"), player__in=players))
        return named.filter(Q(setter__in=players) | played).first()

    return limits.look_up(address, named.first, own)


def first_day(edition: Edition) -> date:
    """The oldest daily of the archive."""
    return today(edition, LATEST_ZONE, (Server.objects.filter(id=1).first() or Server()).founded_at)


def daily_history(edition: Edition, language: str) -> list[str]:
    """Every answer drawn or pinned as a daily, in the order in which they were taken from the list."""
    dailies = Puzzle.objects.filter(edition=edition.slug, language=language, day__isnull=False)
    return words_of(dailies.order_by("id").values_list("answer", flat=True))


def nearby_dailies(language: str, day: date) -> QuerySet[Puzzle]:
    """Those of any edition that can be current at the same time as this day's."""
    return Puzzle.objects.filter(language=language, day__range=(day - OVERLAP, day + OVERLAP))


def still_to_finish(now: datetime) -> Q:
    """Match the games on dailies that are begun, and would still count if they were finished now."""
    return Q(status=Status.PLAYING, counts=True, counts_until__gt=now)


def unfinished_before(day: date, edition: Edition, language: str, player: Player, now: datetime) -> Game | None:
    """Return such a game on an earlier day, which is yesterday unless the player has travelled."""
    return next(iter(_unfinished(player.id, edition.slug, language, day, now)), None)


@prepared
def _unfinished(player_id: UUID, edition: str, language: str, day: date, now: datetime) -> QuerySet[Game]:
    games = Game.objects.select_related("puzzle").filter(still_to_finish(now), player=player_id)
    earlier = games.filter(puzzle__edition=edition, puzzle__language=language, puzzle__day__lt=day)
    return earlier.order_by("-counts_until")[:1]


# The games, of several players together, past which reading them all would hold up a round.
LONG_HISTORIES = 5000


def answer_histories(player_ids: list[UUID], edition: str, language: str) -> list[list[str]]:
    """The answers that each player has been given, oldest first."""
    histories: dict[UUID, list[str]] = defaultdict(list)
    for player_id, answer in _answers_given(player_ids, edition, language):
        histories[player_id] += answer.split()
    return list(histories.values())


@prepared
def _answers_given(player_ids: list[UUID], edition: str, language: str) -> QuerySet[Game, Any]:
    games = Game.objects.filter(player__id__in=player_ids, puzzle__edition=edition, puzzle__language=language)
    return games.order_by("opened_at").values_list("player", "puzzle__answer")


def have_long_histories(player_ids: list[UUID]) -> bool:
    return bool(_game_past_the_limit(player_ids))


@prepared
def _game_past_the_limit(player_ids: list[UUID]) -> QuerySet[Game, Any]:
    return Game.objects.filter(player__id__in=player_ids).values_list("player")[LONG_HISTORIES : LONG_HISTORIES + 1]


@prepared
def answers_named(keys: list[str]) -> QuerySet[Puzzle, tuple[str, str]]:
    return Puzzle.objects.filter(key__in=keys).values_list("key", "answer")


def times_given(answers: Iterable[str], player_ids: list[UUID], edition: str, language: str) -> dict[str, int]:
    """How often these players have had each of a few answers, without reading all their games."""
    puzzles = Puzzle.objects.filter(answer__in=answers, edition=edition, language=language)
    return dict(puzzles.filter(games__player__in=player_ids).values_list("answer").annotate(Count("id")))


def is_watched(puzzle: Puzzle, player: Player) -> bool:
    """Whether someone else will see this player's rows on it, as its setter or its pack's owner."""
    return (puzzle.pack.owner_id if puzzle.pack else puzzle.setter_id) not in (None, player.id)
