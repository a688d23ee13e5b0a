"""Ending a round, and what follows from it. Callers have locked the room, unless a function says otherwise."""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from core.prepared import prepared, update
from game import signals
from game.games.services import show_answer
from game.matches.ratings import rate_match
from game.models import BotMove, Entry, Room, Round, Seat
from game.rounds.bot_moves import play_moves
from game.rounds.queries import by_racer, count_tally, entries_of, seats_in_use, tally_of, tally_under_way
from game.rules.formats.format import fastest_solve
from game.rules.formats.tally import Tally
from game.rules.ranking import Ranking
from game.versions import RoomVanished, changing, mark_changed


def live_round(room: Room) -> Round | None:
    return room.round if room.round and room.round.ended_at is None else None


def is_done(round: Round, now: datetime) -> bool:
    """Its time is up, or nobody is left to wait for."""
    return round.is_overdue(now) or not (round.room_id and _awaited(round.room_id, round.id))


def end_if_nobody_is_awaited(room_id: int, round_id: UUID) -> None:
    """For a caller with no lock. Most finishers leave somebody playing, and then this is one small read."""
    if not _awaited(room_id, round_id):
        with suppress(RoomVanished), changing(room_id) as room:
            settle_round(room, timezone.now())


def settle_round(room: Room, now: datetime) -> None:
    """End the room's live round if it is done, or between rounds a series that removals have decided."""
    if (round := live_round(room)) is None:
        _finish_if_decided(room, tally_under_way(room), now)
    elif is_done(round, now):
        end_round(room, round, now)


def end_round(room: Room, round: Round, now: datetime) -> None:
    if _has_bot_moves(round.id):
        # Nobody waits for a bot. Only when a person is cut off are the bots cut off too.
        play_moves(room, round, until=now if _awaited(room.id, round.id) else None)
        round.bot_moves.all().delete()
        mark_changed(room.id)
    tally = tally_of(round)
    round.ended_at = ended_at = min(now, round.ends_at or now)
    update([round], "ended_at")
    entries = entries_of(round)
    sealed = [puzzle for puzzle in {round.puzzle, *(entry.game.puzzle for entry in entries)} if puzzle.sealed]
    for puzzle in sealed:
        puzzle.sealed = False
    update(sealed, "sealed")
    _rank(round, entries, _stayed(room) if room.is_match else None)
    _follow(room, round, round.rules.add(tally, {entry.racer: entry.placing for entry in entries}), now)
    if room.is_match:
        rate_match(room, round, entries)
    show_answer(round.puzzle, [player_id for (player_id,) in _watching(room.id, round.id)], ended_at)
    signals.round_ended.send(Round, room=room, round=round, entries=entries)


def _stayed(match: Room) -> set[UUID]:
    return {seat.id for seat in seats_in_use([match.id]) if seat.connected and seat.role == Seat.Role.RACER}


def _rank(round: Round, entries: list[Entry], stayed: set[UUID] | None) -> None:
    """`stayed` is None where leaving has no price."""
    for entry in entries:
        game = entry.game
        # Nobody may have been there to end the round when its time ran out.
        in_time = [guess for guess in game.guesses if not round.ends_at or guess["at"] <= round.ends_at.timestamp()]
        entry.rows, entry.hints = len(in_time), len(game.hints)
        entry.finished = game.finished and in_time == game.guesses and not entry.left
        entry.left |= stayed is not None and not (entry.finished or entry.racer in stayed)
    leavers = {entry.racer for entry in entries if entry.left}
    ranked = by_racer(entry for entry in entries if entry.ranked and entry.racer not in leavers)
    stages = {racer: [entry.outcome for entry in own] for racer, own in ranked.items()}
    ranks = round.rules.rank(stages, Ranking(round.ranking))
    fastest = {racer: fastest_solve(own) for racer, own in stages.items()}
    for entry in entries:
        entry.rank, entry.fastest = ranks.get(entry.racer), fastest.get(entry.racer)
    update(entries, "finished", "left", "rows", "hints", "rank", "fastest")


def _follow(room: Room, round: Round, tally: Tally, now: datetime) -> None:
    """The series finishes, or its next round gets its time."""
    if not _finish_if_decided(room, tally, now):
        _store_tally(round, tally)
        room.next_round_at = now + timedelta(seconds=room.auto_next) if room.auto_next else None
        update([room], "next_round_at")


def _finish_if_decided(room: Room, tally: Tally, now: datetime) -> bool:
    """A removal can be undone, so it goes into the tally only where it ends the series."""
    if not (room.round and room.series_under_way):
        return False
    rules = room.round.rules
    if contenders := rules.contenders(tally):
        seated = room.seats.filter(id__in=contenders, kicked=False).values_list("id", flat=True)
        tally = rules.without(tally, set(contenders) - set(seated))
    if decided := rules.is_finished(tally, room.round.series_length):
        finish_series(room, now, tally)
    return decided


def finish_series(room: Room, now: datetime, tally: Tally | None = None) -> None:
    """Finish the series under way, as it stands or with this tally, and count it for its winners."""
    if (series := room.series_under_way) and room.round:
        tally = tally or tally_of(room.round)
        series.set_tally(tally)
        series.finished_at, room.next_round_at = now, None
        update([series], "finished_at", "tally")
        winners = room.round.rules.winners(tally)
        for winner in map(str, winners):
            room.series_won[winner] = room.series_won.get(winner, 0) + 1
        update([room], "next_round_at", "series_won")
        signals.series_finished.send(Room, room=room, winners=winners)


def recount_series(latest: Round) -> None:
    """Count the series under way again, after some of its entries have gone to another racer."""
    _store_tally(latest, count_tally(latest))


def _store_tally(round: Round, tally: Tally) -> None:
    if round.series:
        round.series.set_tally(tally)
        update([round.series], "tally")


def _awaited(room_id: int, round_id: UUID) -> bool:
    return any(seat.is_awaited for seat in _still_playing(room_id, round_id))


@prepared
def _still_playing(room_id: int, round_id: UUID) -> QuerySet[Seat]:
    playing = Entry.objects.filter(round=round_id, left=False, game__finished_at=None).values("racer")
    # With the room named, no plan can go through every seat of the site.
    return Seat.objects.filter(room=room_id, id__in=playing)


@prepared
def _has_bot_moves(round_id: UUID) -> QuerySet[BotMove, tuple[int]]:
    return BotMove.objects.filter(round=round_id).values_list("id")[:1]


@prepared
def _watching(room_id: int, round_id: UUID) -> QuerySet[Seat, tuple[UUID]]:
    racing = Entry.objects.filter(round=round_id).values("racer")
    return Seat.objects.filter(room=room_id, left_at=None).exclude(id__in=racing).values_list("player")
