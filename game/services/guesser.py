"""The guesses of one socket. It remembers their game, so most need no read, and on PostgreSQL no thread."""

from contextlib import suppress
from copy import copy

from django.utils import timezone

from accounts.refusals import Refusal
from game import lexicon
from game.broadcast.hub import Hub
from game.database import in_database
from game.direct import Unanswered
from game.models import Entry
from game.selectors.audiences import Audience
from game.selectors.rooms import RoomRecord
from game.services import moves
from game.services.guess_storage import LoopStorage
from game.services.moves import Played


class Guesser:
    __slots__ = ("_hub", "_last", "_storage")

    def __init__(self, hub: Hub, storage: LoopStorage) -> None:
        self._hub = hub
        self._storage = storage
        self._last: Played | None = None

    async def submit(self, record: RoomRecord, entry: Entry, typed: str, row: int) -> Played:
        """`moves.submit_guess`, whose first attempt is made on the game as this process last saw it."""
        seen, self._last = self._seen(record, entry), None
        if seen:
            # A refusal may rest on something outdated, so it gets a second look too.
            with suppress(Refusal, Unanswered):
                self._last = await self._attempt(seen, typed, row)
        self._last = self._last or await in_database(moves.submit_guess, entry.game_id, typed, row)
        return self._last

    def _seen(self, record: RoomRecord, entry: Entry) -> Played | None:
        if self._last and self._last.audiences and self._last.game.id == entry.game_id:
            return self._last
        round = entry.round
        # Only a sealed puzzle is sure to be raced in no other room.
        if round.puzzle.sealed and not round.is_overdue(timezone.now()):
            only = Audience(
                record.room.id, entry.racer, round.id, round.starts_at, round.hard, round.hints, racing=True
            )
            return Played(copy(entry.game), (only,))
        return None

    async def _attempt(self, seen: Played, typed: str, row: int) -> Played | None:
        game, audiences = seen.game, seen.audiences
        language = game.puzzle.language
        words = lexicon.remembered(language) or await in_database(lexicon.vocabulary, language)
        if not moves.add_guess(game, audiences, typed, row, words):
            return Played(game)
        if game.finished:
            return await in_database(moves.store_last_guess, game, audiences)
        return moves.show_guess(game, audiences, await self._storage.store(game), self._hub.publish)
