"""Starting a round, for the host or by a stored deadline."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import chain
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from core.database import Runner
from core.prepared import insert, update
from core.refusals import Refusal
from game import refusals
from game.games.queries import games_on
from game.matches.services import LONGEST_IDLE
from game.models import Entry, Game, Puzzle, Room, Round, Seat, Series
from game.rounds.bot_moves import store_plans
from game.rounds.endings import finish_series, settle_round
from game.rounds.lineups import Lineup, draw_up, nobody_to_race, plan_bots
from game.rounds.queries import is_deserted
from game.versions import RoomVanished, changing, lock_for_change, room_with_round

# Refuses unless this room may start a round now.
Check = Callable[[Room], None]

# After a break this long, it is another night.
NIGHT = timedelta(hours=8)


async def start(room_id: int, check: Check, run: Runner, think: Runner) -> None:
    """What is slow is done with no lock held, and done again if the room has changed under it."""
    lineup = None
    while lineup := await run(_try_to_begin, room_id, check, lineup):
        await plan_bots(lineup, run, think)


async def start_if_due(room_id: int, run: Runner, think: Runner) -> None:
    """Any process may, for any room."""
    try:
        await start(room_id, _check_due, run, think)
    except Refusal as refusal:
        if refusal.code == "room_rules":
            await run(_call_off, room_id)


def _check_due(room: Room) -> None:
    if room.next_round_at is None or room.next_round_at > timezone.now():
        raise refusals.wrong_round()


def _call_off(room_id: int) -> None:
    """Nobody is there to race."""
    with suppress(RoomVanished), changing(room_id):
        Room.objects.filter(id=room_id, next_round_at__lte=timezone.now()).update(next_round_at=None)


def _try_to_begin(room_id: int, check: Check, lineup: Lineup | None) -> Lineup | None:
    """Return a new line-up if its bots must be planned first, and None when nothing is left to do."""
    while not (lineup and _begin(lineup, check)):
        earlier, lineup = lineup, _lineup(room_id, check)
        if lineup and earlier:
            lineup.keep_run_of(earlier)
        if lineup is None or lineup.unplanned_bots:
            return lineup
    return None


def _lineup(room_id: int, check: Check) -> Lineup | None:
    """Return None where the series has been finished instead, because its last racers have gone."""
    if not (found := room_with_round(room_id)):
        raise RoomVanished
    check(found[0])
    return None if is_deserted(found[0]) and _finish_deserted(room_id, check) else draw_up(found[0])


def _finish_deserted(room_id: int, check: Check) -> bool:
    """Return False if somebody has just come back. A room that has lost everyone may be cut off, and so it waits."""
    with changing(room_id) as room:
        check(room)
        if not room.seats.filter(left_at=None, bot="").exists():
            raise nobody_to_race()
        if deserted := is_deserted(room):
            finish_series(room, timezone.now())
        return deserted


@transaction.atomic
def _begin(lineup: Lineup, check: Check) -> bool:
    """False, with nothing stored, if the line-up is out of date."""
    starts_at = timezone.now() + timedelta(seconds=settings.COUNTDOWN_SECONDS)
    puzzle, fresh = lineup.puzzle, lineup.puzzle.sealed
    # Games are locked before their room, as in a move. Nobody else can have one on a fresh seed.
    stored = {} if fresh else _locked_games(lineup, starts_at)
    room = lock_for_change(lineup.room.id)
    check(room)
    if not lineup.still_fits(room):
        transaction.set_rollback(True)
        return False
    insert([puzzle] if fresh else [])
    insert(lineup.new_seats)
    round = _store_round(room, lineup, starts_at)
    store_plans(round, chain.from_iterable(lineup.plans.values()))
    new = {seat.id: _new_game(seat, puzzle, room.hard, starts_at) for seat in lineup.racers if seat.id not in stored}
    insert(list(new.values()))
    games = stored | new
    insert([_entry(round, seat, games[seat.id], lineup.teams.get(seat.id)) for seat in lineup.racers])
    if stored:  # All of them may have finished this puzzle before.
        settle_round(room, timezone.now())
    return True


def _locked_games(lineup: Lineup, starts_at: datetime) -> dict[UUID, Game]:
    """By seat. Some racers have theirs already, and the lock keeps a guess from slipping in unseen."""
    puzzle, hard = lineup.puzzle, lineup.room.hard and lineup.puzzle.rules.has_aids
    seats = {seat.player_id: seat for seat in lineup.racers if seat.player_id}
    games = games_on(puzzle, seats)
    list(games.select_for_update(no_key=True).order_by("id").values_list("id"))
    missing = [_new_game(seats[player_id], puzzle, hard, starts_at) for player_id in sorted(seats)]
    Game.objects.bulk_create(missing, ignore_conflicts=True)
    games.revise()
    games.filter(begun_at=None).update(opened_at=starts_at, hard=True if hard else F("hard"))
    return {seats[game.player_id].id: game for game in games if game.player_id}


def _store_round(room: Room, lineup: Lineup, starts_at: datetime) -> Round:
    previous, series = room.round, room.series_under_way
    if room.races_pack and series is None:
        # A series that ended early leaves the rest of the pack to the next.
        room.series_length = 1 + len(room.later_puzzles or [])
    terms = room.terms
    leg = previous.leg + 1 if previous and series else 1
    if series is None:
        insert([series := Series(tally={})])
    room.round = Round(
        room=room,
        number=previous.number + 1 if previous else 1,
        previous=previous,
        series=series,
        leg=leg,
        puzzle=lineup.puzzle,
        later_words=lineup.later_words,
        starts_at=starts_at,
        ends_at=starts_at + timedelta(seconds=terms.time_limit) if terms.time_limit else None,
        is_match=room.is_match,
        idle_check_at=starts_at + LONGEST_IDLE if room.is_match else None,
        hard=room.hard and lineup.puzzle.rules.has_aids,
        hints=room.hints,
        ranking=room.ranking,
        format=room.format,
        series_length=terms.rounds,
        time_limit=terms.time_limit,
        closing=terms.closing,
        teams=terms.teams,
    )
    insert([room.round])
    if previous and starts_at - previous.starts_at > NIGHT:
        room.series_won = {}
    if room.races_pack:
        room.queue(room.later_puzzles or [])
    else:
        room.source, room.puzzle = Room.Source.FREE, None
    room.next_round_at, room.filling = None, False
    update([room], "round", *Room.QUEUE_FIELDS, "next_round_at", "filling", "series_won")
    return room.round


def _new_game(seat: Seat, puzzle: Puzzle, hard: bool, starts_at: datetime) -> Game:
    hard = puzzle.rules.has_aids and (hard or bool(seat.player and seat.player.hard))
    return Game(player_id=seat.player_id, puzzle_id=puzzle.id, hard=hard, opened_at=starts_at)


def _entry(round: Round, seat: Seat, game: Game, team: int | None) -> Entry:
    ranked = not game.has_head_start
    return Entry(
        round_id=round.id, racer=seat.id, game_id=game.id, name=seat.name, bot=seat.bot, ranked=ranked, team=team
    )
