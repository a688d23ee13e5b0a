import asyncio
import logging
from typing import Any
from uuid import UUID

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import Http404, QueryDict, parse_cookie
from django.urls import path
from django.utils import translation

from accounts.identity.visitors import VisitorRequest, read_zone
from accounts.models import Player
from core.database import in_database
from core.refusals import Refusal
from game.realtime.broadcast import outbox
from game.realtime.handshake import Handshake
from game.realtime.housekeeping import Housekeeper
from game.realtime.socket_places import SocketPlace
from leaderboard.boards.sheets import Watch
from leaderboard.groups.queries import first_day, own_group
from leaderboard.groups.sheets import GroupWatch, table_watch
from leaderboard.live.jobs import Tab, open_tabs
from leaderboard.statistics.forms import chosen_day, chosen_variant
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant

# How long a sign-out or a change of settings may go unnoticed.
IDENTIFY_EVERY_SECONDS = 60
_CLOSE_CODES = {"no_player": outbox.NO_PLAYER, "not_found": outbox.NO_ROOM, "invalid": outbox.NO_ROOM}

logger = logging.getLogger(__name__)


class LiveConsumer(AsyncWebsocketConsumer):
    """It only listens, and has no channel of its own: `refresh_tabs` fills the outbox."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send, self.handshake = scope, send, Handshake.read(scope)
        await receive()
        if not self.handshake.is_from_this_site:
            await self.close()
            return
        await self.accept()
        keeper = Housekeeper.get()
        self.outbox = outbox.Outbox(send, keeper.hub.writers)
        place = SocketPlace(keeper.sockets, self.handshake)
        watching = asyncio.create_task(self._watch(place))
        try:
            while (await receive())["type"] != "websocket.disconnect":
                # It has nothing to say, so it needs no allowance of messages.
                self.outbox.close(outbox.TRY_LATER)
        finally:
            watching.cancel()
            self.outbox.discard()
            place.give_up()

    async def _watch(self, place: SocketPlace) -> None:
        try:
            place.take()
            await self._stay_open()
        except Refusal as refusal:
            self.outbox.close(_CLOSE_CODES.get(refusal.code, outbox.TRY_LATER))
        except Http404:
            self.outbox.close(outbox.NO_ROOM)
        except Exception:
            logger.exception("A board could not be opened")
            self.outbox.close(outbox.TRY_LATER)

    async def _stay_open(self) -> None:
        tab = Tab(self.outbox, *await in_database(self._identify), settings.PUBLIC_ORIGIN or self.handshake.origin)
        open_tabs.add(tab)
        try:
            while True:
                await asyncio.sleep(IDENTIFY_EVERY_SECONDS)
                watch, tab.language = await in_database(self._identify)
                if watch.viewer != tab.watch.viewer:
                    self.outbox.close(outbox.RECONNECT)
                tab.watch = watch
        finally:
            open_tabs.discard(tab)

    def _identify(self) -> tuple[Watch, str]:
        """With the language to draw it in."""
        request = self._as_request()
        viewer, group_id = request.visitor.player, self.scope["url_route"]["kwargs"].get("group_id")
        language = viewer.interface_language or self.handshake.language
        with translation.override(language):
            return _group_watch(request, group_id) if group_id else Watch(viewer, chosen_variant(request)), language

    def _as_request(self) -> VisitorRequest:
        """So that its address is read just as the page's is."""
        request, guest_id = VisitorRequest(), self.handshake.guest_id
        request.GET = QueryDict(self.scope["query_string"])
        request.visitor = self.handshake.visitor(Player.objects.in_bulk([guest_id] if guest_id else []))
        request.visitor.zone = read_zone(
            parse_cookie(dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        )
        return request


def _group_watch(request: VisitorRequest, group_id: UUID) -> Watch:
    viewer = request.visitor.player
    group = own_group(viewer, group_id)
    variant = chosen_variant(request, Variant.named(group.edition, group.language))
    if period := request.GET.get("period"):
        return table_watch(request, group, variant, "week" if period == "week" else "month")
    day = chosen_day(request, first_day(group, variant.edition), today_of(viewer, variant.edition))
    return GroupWatch(viewer, variant, group.id, day if request.GET.get("day") else None)


_consumer: Any = LiveConsumer.as_asgi()
LIVE_SOCKETS: list[Any] = [path("ws/leaderboard", _consumer), path("ws/groups/<uuid:group_id>", _consumer)]
