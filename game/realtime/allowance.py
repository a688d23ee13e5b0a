import time
from functools import lru_cache
from typing import ClassVar

from django.conf import settings

from core.refusals import too_many
from game.realtime import commands

# To have theirs forgotten, a player would have to connect as this many others.
PLAYERS_REMEMBERED = 20_000


class Allowance:
    """One player's use of a limit named in `settings.LIMITS`."""

    __slots__ = ("_limit", "_until", "_used")

    def __init__(self, limit: str) -> None:
        self._limit = settings.LIMITS[limit]
        self._used = 0
        self._until = 0.0

    def take(self) -> bool:
        now = time.monotonic()
        if now >= self._until:
            self._used, self._until = 0, now + self._limit.seconds
        self._used += 1
        return self._used <= self._limit.most or not settings.RATE_LIMITS


class Allowances(dict[type | None, Allowance]):
    """One player's. What a player sends often is counted apart, so that nothing can use up their guesses."""

    _APART: ClassVar[dict[type, str]] = {
        commands.Guess: "messages",
        commands.Join: "messages",
        commands.Typing: "typing",
        commands.React: "reactions",
        commands.Say: "chat",
    }

    def spend(self, command: commands.Command | None) -> None:
        """None stands for a frame that could not be read."""
        kind = type(command) if type(command) in self._APART else None
        if kind is commands.Join:
            # It is a message like any other, but the others cannot keep a player from their seat.
            self[None].take()
        if not self[kind].take():
            raise too_many()

    def __missing__(self, kind: type | None) -> Allowance:
        self[kind] = allowance = Allowance(self._APART[kind] if kind else "messages")
        return allowance


@lru_cache(PLAYERS_REMEMBERED)
def allowances_of(player: str) -> Allowances:
    """Shared by their sockets, so that neither another tab nor connecting again resets anything."""
    return Allowances()
