"""The guesses of one socket. It remembers their game, so most need no read, and on PostgreSQL no thread."""

from contextlib import suppress
from copy import copy

from django.utils import timezone

from core.database import for_guess
from core.direct import Unanswered
from core.refusals import Refusal
from game.guesses import services as guesses
from game.guesses.audiences import audience_of_entry
from game.guesses.services import Played
from game.guesses.storage import LoopStorage
from game.models import Entry
from game.realtime.broadcast.hub import Hub
from game.rooms.records import RoomRecord


class Guesser:
    __slots__ = ("_last", "_storage")

    def __init__(self, hub: Hub, storage: LoopStorage) -> None:
        self._storage = guesses.Storage(for_guess, storage.store, hub.publish, hub.goes_on)
        self._last: Played | None = None

    async def submit(self, record: RoomRecord, entry: Entry, typed: str, row: int) -> Played:
        """`moves.submit_guess`, whose first attempt is made on the game as this process last saw it."""
        seen, self._last = self._seen(entry), None
        if seen:
            # A refusal may rest on something outdated, so it gets a second look too.
            with suppress(Refusal, Unanswered):
                self._last = await guesses.attempt_guess(seen.game, seen.audiences, typed, row, self._storage)
        self._last = self._last or await for_guess(guesses.submit_guess, entry.game_id, typed, row)
        return self._last

    def _seen(self, entry: Entry) -> Played | None:
        last = self._last if self._last and self._last.audiences and self._last.game.id == entry.game_id else None
        # The closing time may have started since.
        if last and not any(audience.would_close for audience in last.audiences):
            return last
        # Only a sealed puzzle is sure to be raced in no other room.
        if entry.game.puzzle.sealed:
            return Played(last.game if last else copy(entry.game), (audience_of_entry(entry, timezone.now()),))
        return last
