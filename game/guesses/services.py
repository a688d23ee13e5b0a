"""Moves in a game. Every route comes here, so a live round binds them all and its room sees each one.

A move locks its game and then the rooms that show it. Nothing locks a raced game in the other order.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from secrets import SystemRandom
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.identity.preferences import remember
from accounts.models import Player
from core.database import Runner, in_this_thread, run_here
from core.prepared import prepared
from core.refusals import Refusal, not_found
from game import refusals, signals
from game.curation.services.refused_guesses import refusals_counted
from game.events import Changed, Event, Guessed, announce
from game.guesses.audiences import Audience, audiences_of
from game.guesses.remembered import remember_game, take_game
from game.guesses.storage import Versions, store_guess
from game.models import Game, Puzzle
from game.packs.words import takes_guess
from game.rounds.endings import end_if_nobody_is_awaited
from game.rounds.services import end_round_if_done
from game.rules import calendar, guessing
from game.rules.clocks import is_counting_down
from game.rules.hints import next_hint
from game.rules.text.words import normalise
from game.rules.violations import Violation
from game.versions import mark_changed
from game.words import lexicon
from game.words.vocabulary import Vocabulary


class Played(NamedTuple):
    game: Game
    # Empty for a guess that was stored before.
    audiences: tuple[Audience, ...] = ()
    # The rooms that were told of it as a row. In any other, the guesser has yet to be answered.
    shown_in: tuple[int, ...] = ()


class Storage(NamedTuple):
    """All that differs between a guess in a thread and one on the event loop."""

    run: Runner
    store: Callable[[Game], Awaitable[Versions | None]]
    tell: Callable[[Event], None]
    # Whether it is known, with no read, that a room's round awaits somebody besides a seat, as of a version or later.
    goes_on: Callable[[int, UUID, int], bool] = lambda room_id, seat_id, version: False


_IN_THIS_THREAD = Storage(in_this_thread, lambda game: in_this_thread(store_guess, game), announce)


def submit_guess(game_id: UUID, typed: str, row: int, player: Player | None = None) -> Played:
    """A guess is judged on the game as last seen, and stored only if the game is still so. Else it is judged anew.

    With `player`, anyone else's game looks the same as none.
    """
    # A repeat or a refusal stores nothing, so it would not find out that the memory is out of date.
    if player and (seen := take_game(game_id)) and (seen.player_id, len(seen.guesses) + 1) == (player.id, row):
        with suppress(Refusal):
            if played := _attempt_here(seen, (), typed, row, player):
                return played
    while True:
        game = _found([game for game in _game(game_id) if not player or player.id == game.player_id])
        with refusals_counted(game.puzzle, typed):
            if played := _attempt_here(game, audiences_of(game, timezone.now()), typed, row, player):
                return played


def _attempt_here(
    game: Game, audiences: tuple[Audience, ...], typed: str, row: int, player: Player | None
) -> Played | None:
    if player:
        game.player = player
    played = run_here(attempt_guess(game, audiences, typed, row, _IN_THIS_THREAD))
    if played and player and not audiences:
        remember_game(game)
    return played


async def attempt_guess(
    game: Game, audiences: tuple[Audience, ...], typed: str, row: int, storage: Storage
) -> Played | None:
    """The steps of every guess. None if the game has changed since it was read."""
    puzzle = game.puzzle
    vocabulary = lexicon.remembered(puzzle.language) or await storage.run(lexicon.vocabulary, puzzle.language)
    if not judge_guess(game, audiences, typed, row, vocabulary):
        return Played(game)
    if puzzle.is_homework or (game.finished and _sets_more_off(game, audiences, storage)):
        return await storage.run(store_last_guess, game, audiences)
    versions = await storage.store(game)
    if versions and game.finished:
        # The others may have finished at the same moment. If this fails, housekeeping ends the round.
        for each in audiences:
            if each.racing and not storage.goes_on(each.room, each.seat, versions.get(each.room, 1) - 1):
                await storage.run(end_if_nobody_is_awaited, each.room, each.round)
    return show_guess(game, audiences, versions, storage.tell)


def judge_guess(game: Game, audiences: tuple[Audience, ...], typed: str, row: int, vocabulary: Vocabulary) -> bool:
    """Judge a guess and put it on this copy of the game. False if it is there already."""
    puzzle, words, word, now = game.puzzle, game.words, normalise(typed, vocabulary.language), timezone.now()
    if guessing.is_stored(word, row, words):
        return False
    _check_started(game, audiences, now)
    try:
        guessing.check_guess(
            word,
            row,
            words,
            puzzle.answer,
            edition=puzzle.rules,
            hard=game.hard,
            in_dictionary=partial(takes_guess, puzzle, vocabulary) if puzzle.from_pack else vocabulary.accepts,
            rows=puzzle.max_guesses,
        )
    except Violation as violation:
        raise refusals.of_violation(violation) from None
    _begin(game, now)
    game.add_guess(word, now)
    if game.finished:
        game.counts = game.counts and (game.counts_until is None or calendar.still_counts(game.counts_until, now))
    return True


def _sets_more_off(game: Game, audiences: tuple[Audience, ...], storage: Storage) -> bool:
    """Whether its last guess may bring another write: a stage, a closing time, a round's end or a standing."""
    if (game.counts and game.puzzle.day) or game.puzzle.duel_id:
        return True
    return any(
        each.runs_on or (each.would_close and game.won) or not storage.goes_on(each.room, each.seat, 0)
        for each in audiences
        if each.racing
    )


@transaction.atomic
def store_last_guess(game: Game, audiences: tuple[Audience, ...]) -> Played | None:
    """With all that follows from a finished game, or from homework. None if the game has changed since it was read."""
    if played := show_guess(game, audiences, store_guess(game), announce):
        if game.counts and game.puzzle.day:
            signals.daily_counted.send(Game, game=game)
        if game.puzzle.is_homework and (game.finished or len(game.guesses) == 1):
            signals.homework_moved.send(Game, game=game)
        if game.puzzle.duel_id:
            signals.duel_word_finished.send(Game, game=game)
        for audience in audiences:
            if audience.room in played.shown_in:
                end_round_if_done(audience.room, audience.round, timezone.now(), game)
    return played


def show_guess(
    game: Game, audiences: tuple[Audience, ...], versions: Versions | None, tell: Callable[[Event], None]
) -> Played | None:
    """Tell the rooms whose versions its storing raised. None if it was not stored."""
    if versions is None:
        return None
    # A finished game takes no more guesses, and its transaction may yet fail and be run again.
    if not game.finished:
        game.revision += 1
    racers = {audience.room: audience.seat for audience in audiences if audience.racing and audience.room in versions}
    for room, version in versions.items():
        if room in racers:
            tell(Guessed(room, version, racers[room], game.id, game.guesses, game.status, game.counts))
        else:
            tell(Changed(room, version))
    return Played(game, audiences, tuple(racers))


@transaction.atomic
def take_hint(game_id: UUID, number: int) -> Game:
    game, now = _lock(game_id), timezone.now()
    if 1 <= number <= len(game.hints):
        return game
    audiences = audiences_of(game, now)
    with refusals.violations_refused():
        guessing.check_playing(game.words, game.puzzle.answer, game.puzzle.max_guesses)
        if not game.puzzle.rules.has_aids:
            raise Refusal("no_hint", _("This game has no hints"))
        if any(each.racing and not each.hints for each in audiences) or (game.puzzle.duel_id and game.puzzle.sealed):
            raise Refusal("room_rules", _("Hints are off in this race"))
        _check_started(game, audiences, now)
        game.hints.append(next_hint(number, game.hints, game.words, game.puzzle.answer, SystemRandom()))
    _begin(game, now)
    game.save(update_fields=["hints", "begun_at", "counts", "counts_until"])
    if game.puzzle.is_homework:
        signals.homework_moved.send(Game, game=game)
    _tell(audiences)
    return game


@transaction.atomic
def switch_hard_mode(game_id: UUID, hard: bool) -> Game:
    game = _lock(game_id)
    if hard == game.hard:
        return game
    if not game.puzzle.rules.has_aids:
        raise Refusal("hard_mode", _("This game has no hard mode"))
    with refusals.violations_refused():
        guessing.check_hard_switch(hard, game.words, game.puzzle.answer, game.puzzle.max_guesses)
    audiences = audiences_of(game, timezone.now())
    if not hard and any(audience.racing and audience.hard for audience in audiences):
        raise Refusal("room_rules", _("This race is played in hard mode"))
    game.hard = hard
    game.save(update_fields=["hard"])
    if game.player:
        remember(game.player, hard=hard)
    _tell(audiences)
    return game


def _found(games: list[Game]) -> Game:
    if not games:
        raise not_found()
    return games[0]


@prepared
def _game(game_id: UUID) -> QuerySet[Game]:
    return Game.objects.select_related("puzzle").filter(id=game_id)


def _lock(game_id: UUID) -> Game:
    """For a change other than a guess. A guess that is under way will notice it."""
    Game.objects.filter(id=game_id).revise()
    return _found(_game(game_id))


def _check_started(game: Game, audiences: tuple[Audience, ...], now: datetime) -> None:
    last_guess = game.guesses[-1]["at"] if game.guesses else 0
    for starts_at in [each.starts_at.timestamp() for each in audiences if each.racing and now < each.starts_at]:
        if is_counting_down(starts_at, settings.COUNTDOWN_SECONDS, now.timestamp(), last_guess):
            raise refusals.not_started()


def _begin(game: Game, now: datetime) -> None:
    """The first move decides whether the game can count."""
    if game.begun_at:
        return
    game.begun_at, puzzle = now, game.puzzle
    if game.shown or game.duplicate:
        return
    if puzzle.day and game.player:
        game.counts_until = calendar.counts_until(puzzle.rules, game.player.timezone, puzzle.day, now)
        game.counts = game.counts_until is not None
    else:
        game.counts = puzzle.kind == Puzzle.Kind.FREE and puzzle.rules.free_play_counts


def _tell(audiences: tuple[Audience, ...]) -> None:
    for audience in audiences:
        mark_changed(audience.room)
