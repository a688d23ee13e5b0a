import time
from typing import ClassVar

from django.conf import settings

from accounts.refusals import too_many
from game.consumers import commands


class Allowance:
    """One socket's use of a limit named in `settings.LIMITS`."""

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
    """One socket's. What a player sends often is counted apart, so that nothing can use up their guesses."""

    _APART: ClassVar[dict[type, str]] = {
        commands.Guess: "messages",
        commands.Typing: "typing",
        commands.React: "reactions",
        commands.Say: "chat",
    }

    def spend(self, command: commands.Command | None) -> None:
        """None stands for a frame that could not be read."""
        kind = type(command) if type(command) in self._APART else None
        if kind not in self:
            self[kind] = Allowance(self._APART[kind] if kind else "messages")
        if not self[kind].take():
            raise too_many()
