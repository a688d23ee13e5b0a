"""Starting and ending rounds."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from game import refusals, signals
from game.models import Entry, Game, Puzzle, Room, Round, Seat
from game.prepared import insert, prepared, update
from game.rules.editions import EDITIONS
from game.rules.ranking import Ranking, Solve, rank, series_points
from game.selectors.games import games_on
from game.selectors.rooms import entries_of, room_with_round, seats_in
from game.services.games import show_answer
from game.services.puzzles import fresh_puzzle, todays_puzzle
from game.services.versions import changing, mark_changed


def check_host(room: Room, seat_id: UUID) -> None:
    if room.host_id != seat_id:
        raise refusals.not_host()


def live_round(room: Room) -> Round | None:
    return room.round if room.round and room.round.ended_at is None else None


def start_round(room_id: int, seat_id: UUID, number: int | None) -> None:
    with changing(room_id) as room:
        check_host(room, seat_id)
        previous = room.round
        following = previous.number + 1 if previous else 1
        if live_round(room) or number not in (None, following):
            raise refusals.wrong_round()
        racers = _racers(room_id)
        if not racers:
            raise Refusal("room_rules", _("Nobody is here to race yet"))

        leg = previous.leg + 1 if previous and previous.leg < room.series_length else 1
        if previous and leg == 1:
            _clear_table(room_id)
        puzzle = _puzzle_for(room, racers)
        starts_at = timezone.now() + timedelta(seconds=settings.COUNTDOWN_SECONDS)
        room.round = Round(
            room=room,
            number=following,
            leg=leg,
            puzzle=puzzle,
            starts_at=starts_at,
            ends_at=starts_at + timedelta(seconds=room.time_limit) if room.time_limit else None,
            hard=room.hard,
            hints=room.hints,
            time_limit=room.time_limit,
            ranking=room.ranking,
            series_length=room.series_length,
        )
        insert([room.round])
        _enter(room.round, racers)
        room.source, room.puzzle = Room.Source.FREE, None
        update([room], "round", "source", "puzzle")


def stop_round(room_id: int, seat_id: UUID, number: int | None) -> None:
    with changing(room_id) as room:
        check_host(room, seat_id)
        round = live_round(room)
        if round is None or number not in (None, round.number):
            raise refusals.wrong_round()
        _end(room_id, round, timezone.now())


def end_round_if_done(room_id: int, round_id: UUID, now: datetime) -> None:
    """For a caller who has locked the room."""
    if not _awaited(room_id, round_id) and (round := live_round(room_with_round(room_id)[0])) and round.id == round_id:
        mark_changed(room_id)
        _end(room_id, round, now)


def settle_round(room: Room, now: datetime) -> None:
    """End the live round of a locked room if its time is up or nobody is left to wait for."""
    round = live_round(room)
    if round and (round.is_overdue(now) or not _awaited(room.id, round.id)):
        _end(room.id, round, now)


@prepared
def _awaited(room_id: int, round_id: UUID) -> QuerySet[Entry, tuple[int]]:
    """One of the racers who are still playing and still here, if there is any."""
    here = Seat.objects.filter(room=room_id, gone=False, role=Seat.Role.RACER).values("id")
    return Entry.objects.filter(round=round_id, game__finished_at=None, racer__in=here).values_list("id")[:1]


@prepared
def _racers(room_id: int) -> QuerySet[Seat]:
    seats = Seat.objects.filter(room=room_id, role=Seat.Role.RACER, gone=False, player__isnull=False)
    return seats.exclude(name="").select_related("player").order_by("present_since")


def _clear_table(room_id: int) -> None:
    scored = [seat for seat in seats_in([room_id]) if seat.points]
    for seat in scored:
        seat.points = seat.wins = 0
    update(scored, "points", "wins")


def _puzzle_for(room: Room, racers: list[Seat]) -> Puzzle:
    edition = EDITIONS[room.edition]
    if room.source == Room.Source.DAILY and room.host and room.host.player:
        # Asked again, because midnight may have passed in the lobby.
        return todays_puzzle(room.host.player, edition, room.language)
    players = [seat.player_id for seat in racers]
    return room.puzzle or fresh_puzzle(edition, room.language, players, length=room.length, sealed=True)


def _enter(round: Round, racers: list[Seat]) -> None:
    games = {
        seat.player_id: Game(
            player_id=seat.player_id,
            puzzle_id=round.puzzle_id,
            hard=round.hard or bool(seat.player and seat.player.hard),
            opened_at=round.starts_at,
        )
        for seat in racers
    }
    if round.puzzle.sealed:
        insert(list(games.values()))
    else:
        # Some racers may have their game already. The lock keeps a guess from slipping in unseen.
        Game.objects.bulk_create(games.values(), ignore_conflicts=True)
        stored = games_on(round.puzzle, list(games)).select_for_update(no_key=True).order_by("id")
        games = {game.player_id: game for game in stored}
        games_on(round.puzzle, list(games)).revise()
        untouched = games_on(round.puzzle, list(games)).filter(begun_at=None)
        untouched.update(opened_at=round.starts_at, hard=True if round.hard else F("hard"))
    insert([_entry(round, seat, games[seat.player_id]) for seat in racers])


def _entry(round: Round, seat: Seat, game: Game) -> Entry:
    ranked = not (game.begun_at or game.shown)
    return Entry(round_id=round.id, racer=seat.id, game_id=game.id, name=seat.name, ranked=ranked)


def _end(room_id: int, round: Round, now: datetime) -> None:
    round.ended_at = ended_at = min(now, round.ends_at or now)
    update([round], "ended_at")
    if round.puzzle.sealed:
        round.puzzle.sealed = False
        update([round.puzzle], "sealed")

    entries = entries_of(round)
    solves = {}
    for entry in entries:
        game = entry.game
        # Nobody may have been there to end the round when its time ran out.
        in_time = [guess for guess in game.guesses if not round.ends_at or guess["at"] <= round.ends_at.timestamp()]
        entry.rows, entry.hints = len(in_time), len(game.hints)
        entry.finished = game.finished and in_time == game.guesses
        if entry.ranked and entry.finished and game.won:
            solves[entry.racer] = Solve(entry.rows, entry.hints, in_time[-1]["at"])
    ranks = rank(solves, Ranking(round.ranking))
    for entry in entries:
        entry.rank = ranks.get(entry.racer)
    update(entries, "finished", "rows", "hints", "rank")

    seats = seats_in([room_id])
    field = sum(entry.ranked for entry in entries)
    for seat in seats:
        seat.points += series_points(ranks.get(seat.id), field)
        seat.wins += ranks.get(seat.id) == 1
    update([seat for seat in seats if seat.id in ranks], "points", "wins")

    racing = {entry.racer for entry in entries}
    watching = [seat.player_id for seat in seats if seat.connected and seat.id not in racing]
    show_answer(round.puzzle, watching, ended_at)
    signals.round_ended.send(Round, round=round, entries=entries)
