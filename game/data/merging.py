"""A guest's games and seats become an account's, and keep their ids. Locks games and then rooms, as a move does."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import ngettext

from accounts import signals
from accounts.models import Player
from core.database import in_turns
from game.data.seated_rooms import in_use, left_behind, lock_rooms_of, one_by_one
from game.games import services as played_names
from game.models import Entry, Game, Room, Seat
from game.rooms.presence import settle
from game.rounds.endings import live_round, recount_series
from game.rules.guessing import Status

SHARED_ROOMS_A_TURN = 5


@receiver(signals.merge_preparing)
def move_long_past(guest: Player, account: Player, **_: Any) -> None:
    """Move most of a long history in short transactions, so that `merge_play` keeps nobody waiting.

    A short history is left whole. If this is cut off, merging again moves the rest.
    """
    played_names.keep_name(guest)
    finished = guest.games.exclude(status=Status.PLAYING).exclude(puzzle__in=account.games.values("puzzle"))
    for games in in_turns(finished):
        games.revise(player=account)
    left = left_behind(guest.seats.all())
    shared = Exists(account.seats.filter(room=OuterRef("room")))
    for seats in in_turns(left.filter(~shared)):
        seats.update(player=account)
    for seats in in_turns(left.filter(shared), SHARED_ROOMS_A_TURN):
        with transaction.atomic():
            for room in one_by_one(lock_rooms_of(seats)):
                _make_one_seat(room, guest, account)


@receiver(signals.players_merging)
def merge_play(guest: Player, account: Player, **_: Any) -> None:
    while not _move_games_and_seats(guest, account):
        pass


@transaction.atomic
def _move_games_and_seats(guest: Player, account: Player) -> bool:
    """False, with nothing moved or locked, if a round gave the guest another game before its room was locked."""
    _move_games(guest, account)
    # The account's own rooms too, where they show a puzzle on which it may now have another game.
    rooms = lock_rooms_of(guest.seats.all() | account.seats.filter(gone=False))
    shared = Exists(account.seats.filter(room=OuterRef("id")))
    for room in one_by_one(rooms.filter(in_use() | shared)):
        _make_one_seat(room, guest, account)
    guest.seats.update(player=account)
    overtaken = guest.games.exists()
    transaction.set_rollback(overtaken)
    return not overtaken


def _move_games(guest: Player, account: Player) -> None:
    both = Game.objects.filter(player__in=[guest, account], duplicate=False)
    on_guests_puzzles = both.filter(puzzle__in=guest.games.values("puzzle"))
    list(on_guests_puzzles.select_for_update(no_key=True).order_by("id").values_list("puzzle"))
    racing = Exists(Entry.objects.filter(game=OuterRef("id"), round__ended_at=None))
    shared = on_guests_puzzles.filter(puzzle__in=account.games.values("puzzle")).annotate(racing=racing)
    facts = ("id", "puzzle", "status", "counts", "shown", "opened_at", "begun_at", "racing")
    owned = {game.puzzle: game for game in shared.filter(player=account).values_list(*facts, named=True)}
    duplicates = [
        _duplicate(owned[game.puzzle], game).id
        for game in shared.filter(player=guest).values_list(*facts, named=True)
        if game.puzzle in owned
    ]
    Game.objects.filter(id__in=duplicates).revise(duplicate=True, counts=False)
    guest.games.revise(player=account)


def _duplicate(own: Any, guests: Any) -> Any:
    """Return which of two games on one puzzle steps aside. The account's begun one gives way only to a win."""
    knew_the_answer = own.shown and guests.begun_at is not None and own.opened_at <= guests.begun_at
    costs_nothing = own.begun_at is None or (guests.status == Status.WON and (guests.counts or not own.counts))
    if own.status == Status.PLAYING and guests.status != Status.PLAYING and costs_nothing and not knew_the_answer:
        return own
    if own.begun_at or own.shown:
        return guests
    if guests.begun_at or guests.shown:
        return own
    # Neither is begun. The guest's is the one on this screen, but a live race goes first.
    return guests if own.racing else own


def _make_one_seat(room: Room, guest: Player, account: Player) -> None:
    seats = list(room.seats.filter(player__in=[guest, account]))
    if len(seats) < 2:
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
        if Entry.objects.filter(round__in=ended, racer=spare.id).update(racer=kept.id) and room.round:
            recount_series(room.round)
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


@receiver(signals.guest_describing)
def describe_guest(guest: Player, **_: Any) -> list[str]:
    phrases = []
    if games := guest.games.filter(begun_at__isnull=False).count():
        phrases.append(ngettext("%(count)d game", "%(count)d games", games) % {"count": games})
    if rooms := guest.seats.count():
        phrases.append(ngettext("A place in %(count)d room", "A place in %(count)d rooms", rooms) % {"count": rooms})
    return phrases
