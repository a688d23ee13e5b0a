"""What processes tell each other about a room. Events hold letters, and never go to a client as they are."""

from uuid import UUID

from django.dispatch import Signal
from msgspec import Struct

from game.models.games import Guess


class Changed(Struct, tag=True):
    """Something was stored: read the room again."""

    room: int
    version: int


class Guessed(Struct, tag=True):
    """The one change that is frequent enough to be applied without reading the room again."""

    room: int
    version: int
    racer: UUID
    game: UUID
    guesses: list[Guess]
    status: str
    counts: bool


class UnstoredFrame(Struct, tag=True):
    """A ready frame that is not stored and is the same for all who get it: typing, chat or reactions."""

    room: int
    frame: str
    # If not 0, it is only for those who may hear someone who knows that many words of this round.
    stages: int = 0
    round: int = 0


Event = Changed | Guessed | UnstoredFrame

# With `events` and `rooms_locked`, inside the transaction that stores them.
events_stored = Signal()


def announce(*events: Event, rooms_locked: bool = False) -> None:
    """Publish events once the current transaction has committed."""
    events_stored.send(None, events=events, rooms_locked=rooms_locked)
