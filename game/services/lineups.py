"""Who is to race in a room's next round, and on what. Drawn up before the room is locked, because it takes time."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from game.models import Puzzle, Room, Seat
from game.rules.editions import EDITIONS
from game.selectors.series import next_field
from game.services.puzzles import fresh_answers, seed, todays_puzzle


@dataclass
class Lineup:
    # As it was read.
    room: Room
    racers: list[Seat]
    teams: dict[UUID, int]
    # Not yet stored, if it is a fresh seed.
    puzzle: Puzzle
    later_words: list[str]

    def still_fits(self, locked: Room) -> bool:
        """Taking the lock raised the room's version once. Any more, and something else has changed meanwhile."""
        if locked.version == self.room.version + 1:
            return True
        racers, teams = next_field(locked)
        return _basis(locked, racers, teams) == _basis(self.room, self.racers, self.teams)


def draw_up(room: Room) -> Lineup:
    racers, teams = next_field(room)
    if not racers:
        raise Refusal("room_rules", _("Nobody is here to race yet"))
    edition = EDITIONS[room.edition]
    if room.source == Room.Source.DAILY and room.host and room.host.player:
        # Asked again, because midnight may have passed in the lobby.
        return Lineup(room, racers, teams, todays_puzzle(room.host.player, edition, room.language), [])
    if room.puzzle:
        return Lineup(room, racers, teams, room.puzzle, [])
    players = [seat.player_id for seat in racers]
    first, *later = fresh_answers(edition, room.language, players, room.length, room.rules.boards)
    kind = Puzzle.Kind.FREE if room.rules.counts else Puzzle.Kind.RUN
    return Lineup(room, racers, teams, seed(kind, edition, room.language, first, sealed=True), later)


def _basis(room: Room, racers: list[Seat], teams: dict[UUID, int]) -> tuple[object, ...]:
    words = (room.edition, room.language, room.length, room.source, room.puzzle_id, room.format, room.host_id)
    return words, room.round_id, room.hard, teams, {(seat.id, seat.player_id, seat.name) for seat in racers}
