"""Opening games, and keeping the name under which a pack's or a challenge's game was played."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, Q, QuerySet, Subquery
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.identity.preferences import remember
from accounts.models import Player
from core import limits
from core.prepared import insert, prepared
from core.refusals import not_found
from game import refusals
from game.games.queries import game_on, games_on
from game.games.sight import may_be_shown
from game.models import Game, Puzzle
from game.puzzles.queries import first_day, linked_puzzle
from game.puzzles.services import current_daily_answers, daily_puzzle, fresh_puzzle
from game.rules import calendar
from game.rules.editions import Edition


def open_game(player: Player, puzzle: Puzzle, hard: bool | None = None) -> Game:
    """Return the player's one game on this puzzle. Until it begins, it follows their choice of hard mode."""
    has_aids = puzzle.rules.has_aids
    wanted = {"hard": has_aids and (player.hard if hard is None else hard)}
    fresh = Game(player=player, puzzle=puzzle, **wanted)
    insert([fresh], unless_stored=True)
    [game] = _game_on(player.id, puzzle.id)
    game.puzzle = puzzle
    if game.id == fresh.id:
        remember(player, hard=hard)
    elif not game.begun_at:
        racing = Exists(game.entries.filter(round__ended_at=None))
        waiting = Game.objects.filter(~racing, id=game.id, begun_at=None)
        # A recording should not begin with the hours that a tab lay open.
        waiting.update(opened_at=timezone.now())
        # Every switch is remembered, so the player's setting is their latest choice.
        setting = Exists(Player.objects.filter(id=player.id, hard=True))
        if has_aids and game.hard != player.hard and waiting.revise(hard=setting):
            game.refresh_from_db(fields=["hard", "revision"])
    return game


@prepared
def _game_on(player_id: UUID, puzzle_id: int) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, puzzle=puzzle_id, duplicate=False)


def open_free_game(player: Player, edition: Edition, language: str, address: str, hard: bool | None) -> Game:
    untouched = (
        player.games.select_related("puzzle")
        .filter(begun_at=None, shown=False, duplicate=False, entries=None)
        .filter(puzzle__kind=Puzzle.Kind.FREE, puzzle__sealed=False)
        .filter(puzzle__edition=edition.slug, puzzle__language=language)
        .order_by("-opened_at")
        .first()
    )
    if untouched and current_daily_answers(language).isdisjoint(untouched.puzzle.answer.split()):
        return open_game(player, untouched.puzzle)
    limits.spend("puzzles", address)
    return open_game(player, fresh_puzzle(edition, language, player), hard)


@transaction.atomic(savepoint=False)
def show_answer(puzzle: Puzzle, player_ids: Iterable[UUID | None], now: datetime) -> None:
    """Record that these players are given an ended round's answer, for those of them who may be."""
    players = [player_id for player_id in player_ids if player_id]
    if not players or not may_be_shown(puzzle, None, now):
        return
    games = games_on(puzzle, players)
    newcomers = set(players) - set(games.values_list("player", flat=True))
    Game.objects.bulk_create(
        [Game(player_id=each, puzzle=puzzle, shown=True) for each in newcomers], ignore_conflicts=True
    )
    # The caller may hold a room, so it must not wait for a game. One that is busy stays unshown, and sees nothing.
    for game in games.filter(shown=False, begun_at=None).select_for_update(no_key=True, skip_locked=True):
        if may_be_shown(puzzle, game, now):
            Game.objects.filter(id=game.id, begun_at=None).revise(shown=True)


def named_puzzle(player: Player, key: str, address: str) -> Puzzle:
    """The puzzle behind a link, if this player may open it."""
    puzzle = linked_puzzle(key, address)
    if puzzle.pk and game_on(puzzle, player):
        return puzzle
    if puzzle.day:
        return _open_daily(player, puzzle.rules, puzzle.language, puzzle.day)
    if puzzle.sealed:
        raise refusals.sealed(puzzle)
    return puzzle


def _open_daily(player: Player, edition: Edition, language: str, day: date) -> Puzzle:
    today = calendar.today(edition, player.timezone, timezone.now())
    if day > today:
        raise refusals.not_open(calendar.day_begins(edition, player.timezone, day))
    if day < min(today, first_day(edition)):
        raise not_found()
    return daily_puzzle(edition, language, day)


def keep_name(player: Player) -> None:
    """Write the player's stored name on the games that are reported under it. Call it before the name changes."""
    watched = Q(puzzle__pack__isnull=False) | Q(puzzle__setter__isnull=False)
    games = Game.objects.filter(watched, player=player.id, begun_at__isnull=False, played_as="")
    games.update(played_as=Subquery(Player.objects.filter(id=player.id).values("name")))


def forget_names(player_ids: Collection[UUID]) -> None:
    Game.objects.filter(player__in=player_ids).exclude(played_as="").update(played_as="")


@receiver(pre_save, sender=Player)
def keep_old_name(instance: Player, update_fields: frozenset[str] | None, **_: Any) -> None:
    if not instance._state.adding and (update_fields is None or "name" in update_fields):
        keep_name(instance)
