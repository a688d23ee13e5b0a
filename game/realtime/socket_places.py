"""How many sockets a browser and its address may hold in one process."""

from collections import Counter
from collections.abc import Hashable

from django.conf import settings

from core.database import in_database
from core.limits import holder_of, share_of
from core.refusals import too_many
from game import refusals
from game.realtime.handshake import Handshake
from game.rooms.queries import own_seat
from game.rules.seeds import normalise_room_code

# Twenty tabs, of the usual thousand.
SOCKET_SHARES = 50


class SocketPlace:
    """One socket's part in the process's counts. Whether or not it could be taken, give it up when the socket ends."""

    __slots__ = ("_counted_under", "_handshake", "_open")

    def __init__(self, open_sockets: Counter[Hashable], handshake: Handshake) -> None:
        self._open = open_sockets
        self._handshake = handshake
        self._counted_under: list[Hashable] = []

    def take(self) -> None:
        self._take_from_browser()
        self._take(holder_of(self._handshake.address), settings.MAX_SOCKETS)

    async def take_in_room(self, typed_code: str) -> None:
        """Where neighbours have filled the address, a member still gets one socket to their room."""
        self._take_from_browser()
        address, visit = holder_of(self._handshake.address), (self._handshake.browser, normalise_room_code(typed_code))
        if self._is_full(address, settings.MAX_SOCKETS):
            self._take(visit, 1)
            if not (seat := await in_database(lambda: own_seat(typed_code, self._handshake.client.players()))):
                raise too_many()
            # An account can have any number of browsers.
            self._take(seat.id, 1)
        else:
            self._count(visit)
        self._count(address)

    def give_up(self) -> None:
        while self._counted_under:
            key = self._counted_under.pop()
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]

    def _take_from_browser(self) -> None:
        if not self._handshake.has_cookie:
            raise refusals.no_player()
        self._take(self._handshake.browser, share_of(settings.MAX_SOCKETS, SOCKET_SHARES))

    def _take(self, key: Hashable, most: int) -> None:
        if self._is_full(key, most):
            raise too_many()
        self._count(key)

    def _is_full(self, key: Hashable, most: int) -> bool:
        return settings.RATE_LIMITS and self._open[key] >= most

    def _count(self, key: Hashable) -> None:
        self._open[key] += 1
        self._counted_under.append(key)
