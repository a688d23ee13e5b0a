from collections import defaultdict
from datetime import datetime
from functools import cached_property
from uuid import UUID

from game.games.snapshots import Snapshot, answer_facts, game_snapshot, puzzle_facts
from game.models import Room, Round, Seat
from game.rooms.records import RoomRecord, stages_heard, stages_seen
from game.rounds.queries import teams_of
from game.rounds.snapshots import racer_snapshot, standings_snapshot, waiting_racer
from game.rules.cast import bot_named
from game.rules.editions import EDITIONS


class RoomSnapshot:
    """What a room's viewers have in common is worked out once, and outlasts guesses that the record gains."""

    def __init__(self, record: RoomRecord, now: datetime) -> None:
        self.record = record
        self.now = now
        # Each with letters or without.
        self._stages: defaultdict[UUID, dict[bool, Snapshot]] = defaultdict(dict)
        # By how many words' letters a viewer sees.
        self._members_seen: dict[int, list[Snapshot]] = {}

    def note_guess(self, racer: UUID) -> None:
        self._stages.pop(racer, None)

    def state(self, seat_id: UUID, origin: str, language: str) -> Snapshot:
        return self.whole(stages_seen(self.record, seat_id), *self.own(seat_id, origin, language))

    def whole(self, seen: int, own: Snapshot, racer: Snapshot | None) -> Snapshot:
        racers = [racer if racer and each["id"] == racer["id"] else each for each in self._racers(seen)]
        return self._common | {
            "version": self.record.room.version,
            "now": self.now.isoformat(),
            **own,
            "members": self._members_for(seen),
            "racers": racers,
        }

    def shared(self, seen: int) -> Snapshot:
        """For all who see the letters of that many words."""
        return self.whole(seen, {}, None)

    def own(self, seat_id: UUID, origin: str, language: str) -> tuple[Snapshot, Snapshot | None]:
        """The fields that are one viewer's alone, and their own stage while the others are without letters."""
        record, round = self.record, self.record.room.round
        stages, game = record.stages.get(seat_id), record.games.get(seat_id) if round else None
        seen = stages_seen(record, seat_id)
        hidden = seen < (len(stages) if stages else 1)
        fields = {
            "you": str(seat_id),
            "game": game_snapshot(game, origin, language) if game and (stages or game.begun_at) else None,
            **answer_facts(game.puzzle if game and not hidden else None),
            "earlier_answers": [entry.game.puzzle.spelling for entry in (stages or [])[:-1]],
            "sequel": record.room.sequel.path if record.room.sequel and stages else None,
            **own_view_of_people(record, seat_id, seen),
        }
        return fields, self._racer(round, seat_id, letters=True) if round and stages and hidden else None

    def of_screen(self, seat_id: UUID, seen: int) -> Snapshot:
        """The same fields for a big screen, which shows nothing of its player's own."""
        round = self.record.room.round
        answer = answer_facts(round.puzzle if round and seen else None)
        people = own_view_of_people(self.record, seat_id, seen)
        return {"you": str(seat_id), "game": None, **answer, "earlier_answers": [], "sequel": None, **people}

    def _members_for(self, seen: int) -> list[Snapshot]:
        if seen not in self._members_seen:
            names = names_held_back(self.record, seen)
            self._members_seen[seen] = [
                each | {"name": names[each["id"]]} if each["id"] in names else each for each in self._members
            ]
        return self._members_seen[seen]

    def _racers(self, seen: int) -> list[Snapshot]:
        if not (round := self.record.room.round):
            return self._waiting
        return [self._racer(round, racer, len(stages) <= seen) for racer, stages in self.record.stages.items()]

    def _racer(self, round: Round, racer: UUID, letters: bool) -> Snapshot:
        drawn = self._stages[racer]
        if letters not in drawn:
            drawn[letters] = racer_snapshot(round, self.record.stages[racer], letters)
        return drawn[letters]

    @cached_property
    def _waiting(self) -> list[Snapshot]:
        return [waiting_racer(seat, self._teams.get(seat.id)) for seat in self._next_racers]

    @cached_property
    def _next_racers(self) -> list[Seat]:
        return [seat for seat in self.record.members if seat.role == Seat.Role.RACER]

    @cached_property
    def _teams(self) -> dict[UUID, int]:
        record = self.record
        if record.room.series_under_way:
            return teams_of(record.room, self._next_racers, record.tally, record.entries.values())
        return teams_of(record.room, self._next_racers)

    @cached_property
    def _common(self) -> Snapshot:
        room, round = self.record.room, self.record.room.round
        return {
            "type": "state",
            "code": room.code,
            "host": str(room.host_id) if room.host_id else None,
            "stand_in": room.has_stand_in,
            "locked": room.locked,
            "match": room.is_match,
            "ratings": {
                str(line.racer): {"rating": line.after, "change": line.after - line.before}
                for line in self.record.rating_changes
            },
            "next_round_at": room.next_round_at.isoformat() if room.next_round_at else None,
            "series_over": room.series_under_way is None,
            **(_round_facts(round) if round else _lobby_facts(room)),
            "standings": room_standings(self.record),
            "sequel_in_use": self.record.sequel_in_use,
            "settings": _settings(room),
            "removed": [str(seat.id) for seat in self.record.seats.values() if seat.kicked],
        }

    @cached_property
    def _members(self) -> list[Snapshot]:
        record, room, round = self.record, self.record.room, self.record.room.round
        lines = {line.racer: line for line in round.rules.table(record.tally)} if round else {}
        out = round.rules.out(record.tally) if round else set()
        return [
            {
                "id": str(seat.id),
                "name": seat.name,
                "role": seat.role,
                "bot": bool(seat.bot),
                "level": seat.bot or None,
                "face": bot_named(seat.name, seat.bot).face if seat.bot else None,
                "connected": seat.connected,
                "points": lines[seat.id].points if seat.id in lines else 0,
                "wins": lines[seat.id].wins if seat.id in lines else 0,
                "series_won": room.series_won.get(str(seat.id), 0),
                "team": self._teams.get(seat.id),
                "out": seat.id in out,
                "played": round is None and seat.id in record.games and record.games[seat.id].has_head_start,
            }
            for seat in record.members
        ]


def _settings(room: Room) -> Snapshot:
    return {
        "edition": room.edition,
        "language": room.language,
        "length": room.length,
        "mode": room.source,
        "hard": room.hard,
        "hints": room.hints,
        "time_limit": room.time_limit,
        "ranking": room.ranking,
        "rounds": room.series_length,
        "format": room.format,
        "teams": room.teams,
        "closing": room.closing,
        "auto_next": room.auto_next,
        "chat": room.chat,
    }


def _lobby_facts(room: Room) -> Snapshot:
    edition = EDITIONS[room.edition]
    length = room.length or (edition.lengths[0] if len(edition.lengths) == 1 else None)
    shape = {"length": length, "max_guesses": edition.max_guesses(length) if length else None, "grids": edition.grids}
    return {
        **(puzzle_facts(room.puzzle) if room.puzzle else shape),
        "edition": room.edition,
        "language": room.language,
        "format": room.format,
        "round": 0,
        "leg": 0,
        "legs": room.terms.rounds,
        "phase": "lobby",
        **dict.fromkeys(["clue", "term", "starts_at", "ends_at", "ended_at", "results", "previous_results", "series"]),
    }


def _round_facts(round: Round) -> Snapshot:
    return {
        **puzzle_facts(round.puzzle),
        "clue": round.puzzle.safe_clue or None,
        "term": round.puzzle.term,
        "format": round.format,
        "round": round.number,
        "leg": round.leg,
        "legs": round.series_length,
        "phase": "results" if round.ended_at else "racing",
        "starts_at": round.starts_at.isoformat(),
        "ends_at": round.ends_at.isoformat() if round.ends_at else None,
        "ended_at": round.ended_at.isoformat() if round.ended_at else None,
        "results": round.path if round.ended_at else None,
        # A process that lags may go straight from one round to the next.
        "previous_results": Round.path_of(round.previous_id) if round.previous_id else None,
        "series": round.series.path if round.series else None,
    }


MOST_DEPARTED = 30


def names_held_back(record: RoomRecord, seen: int) -> dict[str, str]:
    """Return, by member id, the names to show in place of new ones to a viewer who sees that many words."""
    round = record.room.round
    names = ((seat, seat.name_shown(round, seen)) for seat in record.seats.values())
    return {str(seat.id): name for seat, name in names if seat.name not in ("", name)}


def own_view_of_people(record: RoomRecord, seat_id: UUID, seen: int) -> Snapshot:
    round = record.room.round
    return {
        "shielded": round is not None and stages_heard(record, seat_id, seen) < round.rules.stages,
        "departed": _departed(record, seen) if seat_id == record.room.host_id else [],
    }


def _departed(record: RoomRecord, seen: int) -> list[Snapshot]:
    """Return those who left most recently, and then everyone who has been removed."""
    hosts = (record.room.host_id, record.room.creator_id)
    screens = [seat for seat in record.seats.values() if not (seat.name or seat.kicked)]
    left = [seat for seat in [*record.departed, *screens] if (seat.name or seat.earlier_name) and seat.id not in hosts]
    left.sort(key=lambda seat: seat.left_at or seat.present_since)
    removed = [seat for seat in record.seats.values() if seat.kicked]
    return [
        {"id": str(seat.id), "name": seat.name_shown(record.room.round, seen), "removed": seat.kicked}
        for seat in [*left[::-1][:MOST_DEPARTED], *removed]
    ]


def room_standings(record: RoomRecord) -> Snapshot | None:
    """Return the standings that a room shows between rounds."""
    round = record.room.round
    if round is None or round.ended_at is None:
        return None
    return standings_snapshot(round, record.tally, record.entrants, finished=record.room.series_under_way is None)
