"""What processes tell each other about a room. Events hold letters, and never go to a client as they are."""

from uuid import UUID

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


class Aside(Struct, tag=True):
    """A ready frame that is not stored and is the same for all who get it: typing, or chat."""

    room: int
    frame: str
    # If not 0, it is only for those who may hear someone who knows that many words of this round.
    boards: int = 0
    round: int = 0


class Reacted(Struct, tag=True):
    """Those of a quarter of a second, each a member and an emoji."""

    room: int
    reactions: list[tuple[str, str]]


Event = Changed | Guessed | Aside | Reacted
