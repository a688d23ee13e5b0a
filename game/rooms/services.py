"""Making a room, and what its host can do to it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal
from uuid import UUID

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language, gettext_lazy as _
from msgspec import UNSET, UnsetType

from accounts.models import Player
from core.refusals import Refusal, malformed
from game import editions, refusals
from game.bots.services import MOST_BOTS, new_bot
from game.matches.queries import sequels_in_use
from game.models import Entry, Puzzle, Room, Seat
from game.puzzles.services import todays_puzzle
from game.rooms.joining import is_full
from game.rooms.presence import settle
from game.rooms.standing_in import note_creators_choice
from game.rounds.endings import live_round
from game.rounds.queries import next_field, seats_in_use
from game.rounds.services import changed_by_host, follow_rules, keeping_series, series_rules
from game.rules.bots import LEVELS
from game.rules.editions import EDITIONS, Edition
from game.rules.formats import FORMATS
from game.rules.seeds import new_room_code
from game.versions import changing
from wordlists.languages import OTHER

MAX_SERIES_LENGTH = 10
MOST_TEAMS = 4
PACED = {"closing": 60, "auto_next": 15}
SHORTEST_TIME_LIMIT, LONGEST_TIME_LIMIT = 5, 3600


class Settings(msgspec.Struct):
    """What a host changes. Whatever is left out stays as it is."""

    edition: str | UnsetType = UNSET
    language: str | UnsetType = UNSET
    length: int | UnsetType | None = UNSET
    mode: Literal["daily", "free"] | UnsetType = UNSET
    hard: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    time_limit: Annotated[int, msgspec.Meta(ge=SHORTEST_TIME_LIMIT, le=LONGEST_TIME_LIMIT)] | UnsetType | None = UNSET
    ranking: Literal["guesses", "time"] | UnsetType = UNSET
    rounds: Annotated[int, msgspec.Meta(ge=1, le=MAX_SERIES_LENGTH)] | UnsetType = UNSET
    format: str | UnsetType = UNSET
    teams: Annotated[int, msgspec.Meta(ge=2, le=MOST_TEAMS)] | UnsetType = UNSET
    closing: Annotated[int, msgspec.Meta(ge=5, le=300)] | UnsetType | None = UNSET
    auto_next: Annotated[int, msgspec.Meta(ge=5, le=60)] | UnsetType | None = UNSET
    chat: bool | UnsetType = UNSET


class Presets(msgspec.Struct):
    """Settings that are chosen together with a format, and last only until the format changes again."""

    hints: bool | UnsetType = UNSET


@transaction.atomic
def create_room(
    player: Player,
    edition: Edition,
    language: str,
    source: Room.Source,
    puzzle: Puzzle | None,
    *,
    hard: bool = False,
    paced: bool = False,
    later: Sequence[Puzzle] = (),
) -> Room:
    """`puzzle` is the first round's, and None for a fresh seed. If it is a pack's, the `later` ones follow it.

    A `paced` room is as the pages make them.
    """
    if language == OTHER.code:
        # It has no fresh words to go on to after the pack.
        language = editions.preferred_language(edition, get_language() or "")
    if puzzle and puzzle.sealed:
        raise Refusal("room_rules", refusals.sealed(puzzle).message)
    facts: dict[str, object] = {"edition": edition.slug, "language": language, "source": source, "puzzle": puzzle}
    facts["hard"] = hard
    if puzzle and puzzle.from_pack:
        later_ids = [each.id for each in later]
        facts |= {"source": Room.Source.PACK, "later_puzzles": later_ids, "series_length": 1 + len(later)}
    room = new_room(facts | (PACED if paced else {}))
    room.host = room.creator = Seat.objects.create(room=room, player=player, left_at=timezone.now())
    room.save(update_fields=["host", "creator"])
    return room


def new_room(facts: dict[str, object]) -> Room:
    """It has no host, until the first to join it."""
    created = False
    while not created:
        room, created = Room.objects.get_or_create(code=new_room_code(), defaults=facts)
    return room


def configure(
    room_id: int, seat_id: UUID, wanted: Settings, presets: Presets | None = None, *, keep_series: bool = False
) -> None:
    given = _given(wanted)
    with changed_by_host(room_id, seat_id) as room, keeping_series(room, keep_series):
        # Chat can go wrong at any moment, so nothing about the race stands in its way.
        if "chat" in given:
            note_creators_choice(room, "chat")
            room.chat = given.pop("chat")
        if given:
            _change_race(room, _with_presets(room, given, _given(presets or Presets())))
        room.save()


def _given(wanted: Settings | Presets) -> dict[str, Any]:
    return {field: value for field, value in msgspec.structs.asdict(wanted).items() if value is not UNSET}


def _with_presets(room: Room, given: dict[str, Any], presets: dict[str, Any]) -> dict[str, Any]:
    """Return all that is to change. A new format brings back what the old one's presets had replaced."""
    replaced = room.before_presets or {}
    if given.get("format", room.format) == room.format:
        room.before_presets = {field: value for field, value in replaced.items() if field not in given}
        return given
    given = replaced | given
    room.before_presets = {field: given.get(field, getattr(room, field)) for field in presets}
    return given | presets


def _change_race(room: Room, given: dict[str, Any]) -> None:
    check_between_rounds(room)
    wants_daily = given.get("mode") == "daily"
    if room.round and wants_daily:
        raise Refusal("room_rules", _("Every round after the first is a fresh word"))
    if given.get("format", room.format) not in FORMATS:
        raise malformed()
    if room.races_pack:
        _check_suits_pack(room, given)
    game_before, series_before = (room.edition, room.language), series_rules(room)
    for field, value in given.items():
        setattr(room, {"mode": "source", "rounds": "series_length"}.get(field, field), value)
    other_game = (room.edition, room.language) != game_before
    # A room keeps a language that has since been withdrawn, but cannot choose one or open its daily.
    edition = editions.offered(room.edition, room.language) if other_game or wants_daily else EDITIONS[room.edition]
    if room.length is not None and room.length not in edition.lengths:
        if "length" in given:
            raise malformed()
        room.length = None
    if edition.grids > 1 and not room.rules.takes_grids:
        raise Refusal("room_rules", _("This format is raced on one word at a time"))
    if room.source == Room.Source.PUZZLE and other_game:
        room.source = Room.Source.FREE
    if not room.rules.takes_any_puzzle:
        if wants_daily:
            raise Refusal("room_rules", _("This format is raced on fresh words"))
        room.source = Room.Source.FREE
    if room.source == Room.Source.FREE:
        room.puzzle = None
    elif room.source == Room.Source.DAILY and room.host and room.host.player:
        room.puzzle = todays_puzzle(room.host.player, edition, room.language)
    follow_rules(room, series_before)


def _check_suits_pack(room: Room, given: dict[str, Any]) -> None:
    fixed = {"edition": room.edition, "language": room.language, "length": room.length, "rounds": room.series_length}
    if "mode" in given or any(given.get(setting, value) != value for setting, value in fixed.items()):
        raise Refusal("room_rules", _("The pack decides the words and the rounds"))
    if not FORMATS[given.get("format", room.format)].takes_any_puzzle:
        raise Refusal("room_rules", _("This format is raced on fresh words"))


def check_between_rounds(room: Room) -> None:
    if live_round(room):
        raise Refusal("room_rules", _("Settings cannot change during a round"))


def add_bot(room_id: int, seat_id: UUID, level: str) -> None:
    if level not in LEVELS:
        raise malformed()
    with changed_by_host(room_id, seat_id) as room:
        if live_round(room):
            raise Refusal("room_rules", _("Bots can join between rounds"))
        if room.races_pack:
            raise Refusal("room_rules", _("Bots don't know a pack's words"))
        seats = seats_in_use([room_id])
        if sum(bool(seat.bot) for seat in seats) >= MOST_BOTS:
            raise Refusal("room_rules", _("A room takes up to %(most)d bots"), {"most": MOST_BOTS})
        bot = new_bot(room, level, seats)
        if is_full(room, bot.role, bot.id):
            raise refusals.room_full()
        bot.save()


def regroup(room_id: int, seat_id: UUID) -> None:
    """Give a finished match's racers a private room. The first to ask is its host."""
    with changing(room_id) as room:
        if not (room.is_match and room.round and room.round.ended_at):
            raise Refusal("room_rules", _("That is for a match that has ended"))
        player = Player.objects.filter(seats=seat_id, seats__in=room.round.entries.values("racer")).first()
        if player is None:
            raise refusals.not_racing()
        came = Seat.objects.filter(room=room.sequel_id).exclude(name="")
        # One that nobody has reached yet is about to be used.
        if room.sequel_id is None or (came.exists() and not sequels_in_use([room])):
            room.sequel = create_room(player, EDITIONS[room.edition], room.language, Room.Source.FREE, None, paced=True)
            room.save(update_fields=["sequel"])


def move_to_team(room_id: int, seat_id: UUID, member: UUID, team: int) -> None:
    with changed_by_host(room_id, seat_id) as room:
        check_between_rounds(room)
        racers, teams = next_field(room)
        if not room.terms.teams:
            raise Refusal("room_rules", _("This format has no teams"))
        if member not in teams or not 1 <= team <= room.terms.teams:
            raise malformed()
        # The others are kept where they are, or they would be dealt anew around the one who moved.
        for seat in racers:
            seat.team = team if seat.id == member else teams[seat.id]
        Seat.objects.bulk_update(racers, ["team"])


def lock(room_id: int, seat_id: UUID, locked: bool) -> None:
    with changed_by_host(room_id, seat_id) as room:
        note_creators_choice(room, "locked")
        room.locked = locked
        room.save(update_fields=["locked", "before_stand_in"])


def hand_over(room_id: int, seat_id: UUID, to: UUID) -> None:
    with changed_by_host(room_id, seat_id) as room:
        heir = _other_member(room, to)
        if heir.bot:
            raise Refusal("room_rules", _("A bot cannot be the host"))
        room.host, room.creator = heir, room.creator if room.creator_id != seat_id else None
        room.save(update_fields=["host", "creator"])


def kick(room_id: int, seat_id: UUID, target: UUID, *, keep_series: bool = False) -> None:
    with changed_by_host(room_id, seat_id) as room, keeping_series(room, keep_series):
        seat, now = _other_member(room, target, even_if_gone=True), timezone.now()
        if seat.id == room.creator_id:
            raise Refusal("room_rules", _("A stand-in host cannot remove the room's creator"))
        if seat.kicked:
            return
        seat.kicked, seat.gone, seat.left_at = True, True, now
        seat.kicked_by_stand_in = room.has_stand_in and not seat.bot
        seat.save(update_fields=["kicked", "kicked_by_stand_in", "gone", "left_at"])
        # Someone whom a stand-in removes may be back before the round is over.
        if (round := live_round(room)) and not seat.kicked_by_stand_in:
            stages = Entry.objects.filter(round=round, racer=seat.id)
            # What they have earned stands.
            if not stages.filter(game__finished_at__isnull=False).exists():
                stages.delete()
                round.bot_moves.filter(racer=seat.id).delete()
        if seat.bot:
            seat.delete()
        settle(room, now)


def _other_member(room: Room, seat_id: UUID, *, even_if_gone: bool = False) -> Seat:
    seat = room.seats.filter(id=seat_id).first()
    if seat is None or seat.id == room.host_id or not (seat.present or even_if_gone):
        raise Refusal("invalid", _("Choose someone else who is in the room"))
    return seat
