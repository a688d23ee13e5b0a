"""Who sees what. No answer and no guessed word leaves the server except through this module."""

from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import UUID

from game.models import Entry, Game, Puzzle, Round, Seat
from game.rules.calendar import current_days
from game.rules.editions import EDITIONS, max_guesses
from game.rules.guessing import Status
from game.rules.marks import marks
from game.selectors.rooms import RoomRecord
from game.sharing import game_share

Snapshot = dict[str, Any]
DID_NOT_FINISH, WAITING = "did_not_finish", "waiting"


def sees_letters(own_game: Game | None, *, round_over: bool) -> bool:
    """Whether the player whose game this is may see the puzzle's answer and other people's letters."""
    return own_game is not None and (own_game.finished or (round_over and own_game.shown))


def may_be_shown(puzzle: Puzzle, own_game: Game | None, now: datetime) -> bool:
    """Whether someone may be given the answer of an ended round without finishing its puzzle."""
    if puzzle.day and puzzle.day >= current_days(puzzle.rules, now)[0]:
        return False
    return own_game is None or not (own_game.begun_at or own_game.entries.exists())


def game_snapshot(game: Game, origin: str, language: str | None = None) -> Snapshot:
    """A game, for its own player. `language` is theirs, where it is not the active one."""
    puzzle, over = game.puzzle, game.finished
    url = origin + puzzle.path
    return {
        **_puzzle_facts(puzzle),
        "id": str(game.id),
        "puzzle": puzzle.key,
        "url": url,
        "kind": puzzle.kind,
        "number": puzzle.number,
        "day": puzzle.day.isoformat() if puzzle.day else None,
        "label": puzzle.label,
        "hard": game.hard,
        "status": game.status,
        "rows": _rows(game, letters=True),
        "hints": [{"letter": hint["letter"], "position": hint["position"]} for hint in game.hints],
        "answer": puzzle.answer if over else None,
        "points": game.points if over else None,
        "stars": game.stars if over else None,
        "share": game_share(game, url, language) if over else None,
        "counts": game.counts if over else None,
    }


def ghost_snapshot(recorded: Game, own_game: Game | None) -> Snapshot:
    """A finished game as a recording to race against."""
    letters = sees_letters(own_game, round_over=False)
    return {
        **_puzzle_facts(recorded.puzzle),
        "puzzle": recorded.puzzle.key,
        "name": recorded.player.name if recorded.player else "",
        "status": recorded.status,
        "hints": len(recorded.hints),
        "rows": _rows(recorded, letters),
        "times": _times(recorded, recorded.opened_at),
    }


def results_snapshot(round: Round, entries: list[Entry], own_game: Game | None) -> Snapshot:
    """An ended round, with the time of every row for the replay."""
    letters = sees_letters(own_game, round_over=True)
    own = next((entry for entry in entries if entry.game == own_game), None)
    return {
        **_puzzle_facts(round.puzzle),
        "puzzle": round.puzzle.key,
        "label": round.puzzle.label,
        "ranking": round.ranking,
        "you": str(own.racer) if own else None,
        "answer": round.puzzle.answer if letters else None,
        "racers": [
            _racer(round, entry, letters or entry is own) | {"times": _times(entry.game, round.starts_at)[: entry.rows]}
            for entry in entries
        ],
    }


def row_snapshot(round: Round, racer: UUID, game: Game, row: int, version: int, *, letters: bool) -> Snapshot:
    word = game.guesses[row - 1]["word"]
    last = game.finished and row == len(game.guesses)
    return {
        "type": "row",
        "version": version,
        "round": round.number,
        "racer": str(racer),
        "row": row,
        "marks": marks(word, round.puzzle.answer),
        "word": word if letters else None,
        "status": game.status if last else Status.PLAYING.value,
        "seconds": _seconds(round, game) if last else None,
    }


def sees_rivals_letters(record: RoomRecord, seat_id: UUID) -> bool:
    round = record.room.round
    return round is not None and sees_letters(record.games.get(seat_id), round_over=round.ended_at is not None)


class RoomSnapshot:
    """A room at one moment. What its viewers have in common is worked out once."""

    def __init__(self, record: RoomRecord, now: datetime) -> None:
        self._record = record
        self._now = now
        self._racers_by_letters: dict[bool, dict[UUID, Snapshot]] = {}

    def state(self, seat_id: UUID, origin: str, language: str) -> Snapshot:
        record, round = self._record, self._record.room.round
        letters = sees_rivals_letters(record, seat_id)
        racers = self._racers(letters)
        entry = record.entries.get(seat_id)
        if round and entry and not letters:
            racers = racers | {seat_id: _racer(round, entry, letters=True)}
        game = record.games.get(seat_id)
        return self._common | {
            "you": str(seat_id),
            "racers": list(racers.values()),
            "game": game_snapshot(game, origin, language) if game and (entry or game.begun_at) else None,
            "answer": round.puzzle.answer if round and letters else None,
        }

    def _racers(self, letters: bool) -> dict[UUID, Snapshot]:
        if letters not in self._racers_by_letters:
            record, round = self._record, self._record.room.round
            self._racers_by_letters[letters] = (
                {racer: _racer(round, entry, letters) for racer, entry in record.entries.items()}
                if round
                else {seat.id: _waiting_racer(seat) for seat in self._present if seat.role == Seat.Role.RACER}
            )
        return self._racers_by_letters[letters]

    @cached_property
    def _present(self) -> list[Seat]:
        return [seat for seat in self._record.seats.values() if seat.present]

    @cached_property
    def _common(self) -> Snapshot:
        room, round = self._record.room, self._record.room.round
        return {
            "type": "state",
            "version": room.version,
            "now": self._now.isoformat(),
            "code": room.code,
            "host": str(room.host_id) if room.host_id else None,
            "locked": room.locked,
            **(_round_facts(round) if round else self._lobby_facts()),
            "settings": {
                "edition": room.edition,
                "language": room.language,
                "length": room.length,
                "mode": room.source,
                "hard": room.hard,
                "hints": room.hints,
                "time_limit": room.time_limit,
                "ranking": room.ranking,
                "rounds": room.series_length,
            },
            "members": [
                {
                    "id": str(seat.id),
                    "name": seat.name,
                    "role": seat.role,
                    "connected": seat.connected,
                    "points": seat.points,
                    "wins": seat.wins,
                }
                for seat in self._present
            ],
        }

    def _lobby_facts(self) -> Snapshot:
        room = self._record.room
        length = room.puzzle.length if room.puzzle else room.length
        lengths = EDITIONS[room.edition].lengths
        if length is None and len(lengths) == 1:
            length = lengths[0]
        return {
            "edition": room.edition,
            "language": room.language,
            "length": length,
            "max_guesses": max_guesses(length) if length else None,
            "round": 0,
            "leg": 0,
            "phase": "lobby",
            "starts_at": None,
            "ends_at": None,
            "results": None,
        }


def _round_facts(round: Round) -> Snapshot:
    return {
        **_puzzle_facts(round.puzzle),
        "round": round.number,
        "leg": round.leg,
        "phase": "results" if round.ended_at else "racing",
        "starts_at": round.starts_at.isoformat(),
        "ends_at": round.ends_at.isoformat() if round.ends_at else None,
        "results": round.path if round.ended_at else None,
    }


def _puzzle_facts(puzzle: Puzzle) -> Snapshot:
    return {
        "edition": puzzle.edition,
        "language": puzzle.language,
        "length": puzzle.length,
        "max_guesses": puzzle.max_guesses,
    }


def _rows(game: Game, letters: bool) -> list[Snapshot]:
    answer = game.puzzle.answer
    return [{"word": word if letters else None, "marks": marks(word, answer)} for word in game.words]


def _times(game: Game, start: datetime) -> list[float]:
    return [max(0, round(guess["at"] - start.timestamp(), 3)) for guess in game.guesses]


def _seconds(round: Round, game: Game) -> float:
    return _times(game, round.starts_at)[-1]


def _racer(round: Round, entry: Entry, letters: bool) -> Snapshot:
    """Once the round is over its board stands still, even if the game is finished alone later."""
    game, over = entry.game, round.ended_at is not None
    finished = entry.finished if over else game.finished
    return {
        "id": str(entry.racer),
        "name": entry.name,
        "status": DID_NOT_FINISH if over and not finished else game.status,
        "rank": entry.rank if over else None,
        "ranked": entry.ranked,
        "rows": _rows(game, letters)[: entry.rows if over else None],
        "hints": entry.hints if over else len(game.hints),
        "seconds": _seconds(round, game) if finished else None,
    }


def _waiting_racer(seat: Seat) -> Snapshot:
    return {
        "id": str(seat.id),
        "name": seat.name,
        "status": WAITING,
        "rank": None,
        "ranked": True,
        "rows": [],
        "hints": 0,
        "seconds": None,
    }
