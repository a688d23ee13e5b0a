"""Who is to race in a room's next round, and on what. Drawn up before the room is locked, because it takes time."""

from dataclasses import dataclass, field
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from core.database import Runner
from core.refusals import Refusal
from game.bots.services import Planned, plan, words_for_bots
from game.matches.services import filled_with_bots
from game.models import Puzzle, Room, Seat
from game.puzzles.services import fresh_answers, seed, todays_puzzle
from game.rounds.queries import next_field
from game.rules.editions import EDITIONS


@dataclass
class Lineup:
    # As it was read.
    room: Room
    racers: list[Seat]
    teams: dict[UUID, int]
    # Not yet stored, if it is a fresh seed.
    puzzle: Puzzle
    later_words: list[str]
    # By bot.
    plans: dict[UUID, list[Planned]] = field(default_factory=dict)

    @property
    def new_seats(self) -> list[Seat]:
        """Of the bots that make up a match."""
        return [seat for seat in self.racers if seat._state.adding]

    @property
    def unplanned_bots(self) -> list[Seat]:
        return [seat for seat in self.racers if seat.bot and seat.id not in self.plans]

    def keep_run_of(self, earlier: "Lineup") -> None:
        """Take over the run of words of a line-up that went out of date, so that no arrival has it planned again.

        A single word is drawn anew, so that it is fresh to the newcomer too.
        """
        if self.later_words and _terms_of_play(self.room) == _terms_of_play(earlier.room):
            self.puzzle, self.later_words = earlier.puzzle, earlier.later_words
            self.plans = {seat.id: earlier.plans[seat.id] for seat in self.racers if seat.id in earlier.plans}

    def still_fits(self, locked: Room) -> bool:
        """Taking the lock raised the room's version once. Any more, and something else has changed meanwhile."""
        if locked.version == self.room.version + 1:
            return True
        racers, teams = next_field(locked)
        return _basis(locked, racers, teams) == _basis(self.room, self.racers, self.teams)


def nobody_to_race() -> Refusal:
    return Refusal("room_rules", _("Nobody is here to race yet"))


def draw_up(room: Room) -> Lineup:
    racers, teams = next_field(room)
    # Bots may be all that is left of a series, but they begin none.
    if not any(room.series_under_way or not seat.bot for seat in racers):
        raise nobody_to_race()
    if room.is_match:
        racers = filled_with_bots(room, racers)
    edition = EDITIONS[room.edition]
    if room.source == Room.Source.DAILY and room.host and room.host.player:
        # Asked again, because midnight may have passed in the lobby.
        return Lineup(room, racers, teams, todays_puzzle(room.host.player, edition, room.language), [])
    if room.puzzle:
        return Lineup(room, racers, teams, room.puzzle, [])
    players = [seat.player_id for seat in racers]
    first, *later = fresh_answers(edition, room.language, players, room.length, room.rules.stages)
    kind = Puzzle.Kind.FREE if room.rules.counts else Puzzle.Kind.RUN
    return Lineup(room, racers, teams, seed(kind, edition, room.language, first, sealed=True), later)


async def plan_bots(lineup: Lineup, run: Runner, think: Runner) -> None:
    """Plan the bots that have no plan yet, one at a time, so that other rooms' bots get their turns in between."""
    if seats := lineup.unplanned_bots:
        puzzle, time_limit = lineup.puzzle, lineup.room.terms.time_limit
        answers = [puzzle.answer, *lineup.later_words]
        words = await run(words_for_bots, puzzle.edition, puzzle.language, puzzle.length)
        for seat in seats:
            lineup.plans[seat.id] = await think(plan, seat, answers, puzzle.max_guesses, time_limit, words)


def _terms_of_play(room: Room) -> tuple[object, ...]:
    return room.edition, room.language, room.length, room.source, room.puzzle_id, room.format, room.time_limit


def _basis(room: Room, racers: list[Seat], teams: dict[UUID, int]) -> tuple[object, ...]:
    seats = {(seat.id, seat.player_id, seat.name) for seat in racers if not seat._state.adding}
    return _terms_of_play(room), room.host_id, room.round_id, room.hard, teams, seats
