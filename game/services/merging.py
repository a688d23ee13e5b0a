"""A guest's games and seats become an account's, and keep their ids. Locks games and then rooms, as a move does."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import Player
from game import signals
from game.models import Entry, Game, Report, Room, Seat
from game.services.presence import settle
from game.services.ratings import merge_ratings
from game.services.rounds import live_round
from game.services.versions import RoomVanished, changing


@transaction.atomic
def merge_play(guest: Player, account: Player) -> None:
    while not _move_games_and_seats(guest, account):
        pass
    _move_reports(guest, account)
    guest.packs.update(owner=account)
    guest.challenges.update(setter=account)
    merge_ratings(guest, account)
    signals.games_merged.send(Game, account=account)


@transaction.atomic
def _move_games_and_seats(guest: Player, account: Player) -> bool:
    """False, with nothing moved or locked, if a round gave the guest another game before its room was locked."""
    _move_games(guest, account)
    # The account's own rooms too, where they show a puzzle on which it may now have another game.
    showing = account.seats.filter(gone=False)
    for room_id in sorted({seat.room_id for seat in guest.seats.all() | showing}):
        with suppress(RoomVanished), changing(room_id) as room:
            _move_seat(room, guest, account)
    overtaken = guest.games.exists()
    transaction.set_rollback(overtaken)
    return not overtaken


def _move_games(guest: Player, account: Player) -> None:
    on_guests_puzzles = Game.objects.filter(player__in=[guest, account], puzzle__in=guest.games.values("puzzle"))
    games = list(on_guests_puzzles.filter(duplicate=False).select_for_update(no_key=True).order_by("id"))
    owned = {game.puzzle_id: game for game in games if game.player_id == account.id}
    duplicates = [
        _duplicate(owned[game.puzzle_id], game).id
        for game in games
        if game.player_id == guest.id and game.puzzle_id in owned
    ]
    Game.objects.filter(id__in=duplicates).revise(duplicate=True, counts=False)
    guest.games.revise(player=account)


def _duplicate(own: Game, guests: Game) -> Game:
    """Which of two games on one puzzle steps aside: the one less far along, or else the guest's."""
    knew_the_answer = own.shown and guests.begun_at is not None and own.opened_at <= guests.begun_at
    if guests.finished and not own.finished and not knew_the_answer:
        return own
    if own.begun_at or own.shown:
        return guests
    if guests.begun_at or guests.shown:
        return own
    # Neither is begun. The guest's is the one on this screen, but a live race goes first.
    return guests if own.entries.filter(round__ended_at=None).exists() else own


def _move_seat(room: Room, guest: Player, account: Player) -> None:
    seats = list(room.seats.filter(player__in=[guest, account]))
    if len(seats) < 2:
        room.seats.filter(player=guest).update(player=account)
        return
    spare, kept = _by_claim(room, seats, guest)
    now = timezone.now()
    if spare.present and kept.gone and not kept.kicked:
        # The spare seat's sockets are about to come back to this one: the round waits for them.
        kept.gone, kept.left_at = False, now
    kept.player = account
    if series := room.series_under_way:
        # What they earned on either seat counts, and of two results in one round the kept seat's.
        ended = series.rounds.filter(ended_at__isnull=False).exclude(entries__racer=kept.id)
        Entry.objects.filter(round__in=ended, racer=spare.id).update(racer=kept.id)
    if round := live_round(room):
        # One person takes one rank.
        Entry.objects.filter(round=round, racer=spare.id).update(ranked=False)
    if room.host_id == spare.id:
        room.host = kept
    if room.creator_id == spare.id:
        room.creator = kept
    room.save(update_fields=["host", "creator"])
    spare.delete()
    kept.save()
    settle(room, now)


def _by_claim(room: Room, seats: list[Seat], guest: Player) -> list[Seat]:
    """Two seats of one person, the one to keep last."""
    # A kick holds for the whole person, unless the room is theirs.
    shut_out = any(seat.kicked for seat in seats) and not {room.host_id, room.creator_id} & {seat.id for seat in seats}
    is_duplicate = dict(Entry.objects.filter(round=room.round_id).values_list("racer", "game__duplicate"))

    def claim(seat: Seat) -> tuple[bool, ...]:
        racing = seat.id in is_duplicate
        with_own_game = racing and not is_duplicate[seat.id]
        return seat.kicked == shut_out, racing, with_own_game, seat.present, seat.player_id == guest.id

    return sorted(seats, key=claim)


def _move_reports(guest: Player, account: Player) -> None:
    same = {field: OuterRef(field) for field in ("language", "word", "kind", "edition")}
    reports = Report.objects.filter(player=guest)
    reports.filter(Exists(Report.objects.filter(player=account, **same))).delete()
    reports.update(player=account)
