import asyncio
import logging
from typing import Any
from uuid import UUID, uuid4

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from accounts.identity.names import tidy_name
from core.database import in_background, in_database
from core.priority import ahead_of_crowds
from core.refusals import Refusal, unavailable
from game import refusals
from game.models import Seat
from game.realtime import chat, commands
from game.realtime.broadcast import outbox
from game.realtime.broadcast.feed import Feed
from game.realtime.broadcast.showing import Viewer, refused_frame
from game.realtime.guesser import Guesser
from game.realtime.handshake import Handshake
from game.realtime.housekeeping import Housekeeper
from game.realtime.join_queue import JoinRequest, find_room_in_batch, take_seat
from game.realtime.socket_places import SocketPlace
from game.rooms import moderating, presence, services as rooms
from game.rooms.records import RoomRecord
from game.rounds import services as rounds, starting
from game.rounds.snapshots import row_snapshot
from game.versions import room_versions

JOIN_WITHIN_SECONDS = 60
CATCH_UP_SECONDS = 30
# The refusals that end a socket when they stop it from entering.
_CLOSE_CODES = {
    "no_player": outbox.NO_PLAYER,
    "kicked": outbox.SHUT_OUT,
    "locked": outbox.SHUT_OUT,
    "closed": outbox.SHUT_OUT,
    "not_found": outbox.NO_ROOM,
    "full": outbox.FULL,
    "unavailable": outbox.TRY_LATER,
}
_FOR_SCREENS = commands.HostCommand | commands.Sync

logger = logging.getLogger(__name__)


class RoomConsumer(AsyncWebsocketConsumer):
    """It has no channel of its own: the process subscribes to a room once, and that feed fills the outbox."""

    viewer: Viewer | None = None
    feed: Feed
    _join_deadline: asyncio.TimerHandle | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Replaces Channels' own loop, which spends a task and a thread hop on every message."""
        self.handshake = Handshake.read(scope)
        self.language = self.handshake.language
        self.keeper = Housekeeper.get()
        self.outbox = outbox.Outbox(send, self.keeper.hub.writers)
        self.guesser = Guesser(self.keeper.hub, self.keeper.guess_storage)
        self.connection_id = uuid4()
        self.counted_as = self.handshake.browser
        self.place = SocketPlace(self.keeper.sockets, self.handshake)
        self.scope, self.base_send = scope, send
        try:
            # In a task of its own, or each message would resume all the middleware around this one.
            await asyncio.create_task(self._listen(receive))
        finally:
            self._forget()

    async def _listen(self, receive: Any) -> None:
        while (message := await receive())["type"] != "websocket.disconnect":
            await (self.connect() if message["type"] == "websocket.connect" else self.receive(message.get("text")))

    async def connect(self) -> None:
        if not self.handshake.is_from_this_site:
            await self.close()
            return
        await self.accept()
        try:
            code = self.scope["url_route"]["kwargs"]["code"]
            await self.place.take_in_room(code)
            self.room_id = (await find_room_in_batch((code, self.handshake.client))).id
        except Refusal as refusal:
            self.outbox.close(_CLOSE_CODES.get(refusal.code, outbox.TRY_LATER))
        else:
            self._join_deadline = self.keeper.hub.loop.call_later(
                JOIN_WITHIN_SECONDS, self.outbox.close, outbox.RECONNECT
            )

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.outbox.close_code:
            return
        try:
            await self._obey(self._read(text_data))
        except Refusal as refusal:
            self._refuse(refusal, text_data)
        except Exception:
            logger.exception("A command failed")
            self._refuse(unavailable(), text_data)

    def _read(self, text: str | None) -> commands.Command:
        try:
            command = commands.read_command(text)
        except Refusal:
            commands.count_command(self.counted_as, None)
            raise
        commands.count_command(self.counted_as, command)
        return command

    async def _obey(self, command: commands.Command) -> None:
        if isinstance(command, commands.Join):
            await self._join(command)
            return
        viewer = self.viewer
        record = self.feed.record if viewer else None
        if viewer is None or record is None or (viewer.is_screen and not isinstance(command, _FOR_SCREENS)):
            raise _not_joined(command)
        match command:
            case commands.Guess():
                await self._guess(command, viewer, record)
            case commands.Typing():
                round = record.room.round
                if round and viewer.seat in record.entries and command.round in (None, round.number):
                    self.keeper.typing[self.room_id, round.number][str(viewer.seat)] = command.letters
            case commands.React():
                self.keeper.reactions[self.room_id].append((str(viewer.seat), command.emoji))
            case commands.Say():
                await self._say(command, viewer, record)
            case commands.Sync():
                stored = await in_database(room_versions, [self.room_id])
                self.feed.welcome(viewer, stored.get(self.room_id, 0))
                await self._catch_up()
            case commands.Start():
                await starting.start(
                    self.room_id, rounds.by_host(viewer.seat, command.round), in_database, in_background
                )
                await self._catch_up()
            case _:
                await in_database(_change_room, self.room_id, viewer.seat, command)
                await self._catch_up()

    async def _join(self, command: commands.Join) -> None:
        name = None if command.name is None else tidy_name(command.name)
        try:
            process_id = await self.keeper.register()
            self.keeper.connected.add(self.connection_id)
            request = JoinRequest(
                self.handshake,
                self.room_id,
                name,
                command.role,
                self.connection_id,
                process_id,
                command.screen,
                command.resume,
            )
            player, (seat, version) = await take_seat(request)
        except Refusal as refusal:
            if self.viewer or refusal.code not in _CLOSE_CODES:
                raise
            self._refuse(refusal, '{"type": "join"}')
            self.outbox.close(_CLOSE_CODES[refusal.code])
            return
        self.counted_as = player.id.hex
        self.language = player.interface_language or self.language
        if self._join_deadline:
            self._join_deadline.cancel()
            self._join_deadline = None
        if self.viewer is None:
            origin = settings.PUBLIC_ORIGIN or self.handshake.origin
            self.viewer = Viewer(seat.id, seat.generation, origin, self.language, self.outbox)
            self.feed = self.keeper.hub.feed(self.room_id)
        self.viewer.is_screen = command.screen
        if command.changes is not None:
            self.viewer.takes_changes = command.changes
        self.feed.welcome(self.viewer, version)
        await self._catch_up()

    async def _guess(self, command: commands.Guess, viewer: Viewer, record: RoomRecord) -> None:
        round, stages = record.room.round, record.stages.get(viewer.seat)
        if round is None:
            will_race = record.seats[viewer.seat].role == Seat.Role.RACER
            raise refusals.not_started() if will_race else refusals.not_racing()
        if command.round not in (None, round.number):
            raise refusals.wrong_round()
        if stages is None:
            raise refusals.not_racing()
        if command.stage is not None and not 1 <= command.stage <= len(stages):
            raise refusals.wrong_stage()
        entry = stages[(command.stage or len(stages)) - 1]
        async with ahead_of_crowds():
            played = await self.guesser.submit(record, entry, command.word, command.row)
        if self.room_id not in played.shown_in:
            row = row_snapshot(round, viewer.seat, played.game, command.row, self.feed.version, stage=entry.stage)
            self.outbox.put(outbox.encode(row))
        if played.game.finished and round.later_words:
            await self._catch_up()

    async def _say(self, command: commands.Say, viewer: Viewer, record: RoomRecord) -> None:
        text = await in_database(chat.cleaned, command.text, record.room.language, self.language)
        # The speaker may have finished through another process a moment ago.
        self.feed.expect((await in_database(room_versions, [self.room_id])).get(self.room_id, 0))
        await self._catch_up()
        if not self.outbox.close_code:
            self.keeper.hub.publish(chat.said(self.feed.record or record, viewer.seat, text, command.key))

    async def _catch_up(self) -> None:
        """The next command is then read against a room that includes this one."""
        try:
            async with asyncio.timeout(CATCH_UP_SECONDS):
                await self.feed.caught_up()
        except TimeoutError:
            self.outbox.close(outbox.RECONNECT)

    def _refuse(self, refusal: Refusal, text: str | None) -> None:
        subject = commands.read_subject(text)
        self.outbox.put(refused_frame(refusal, self.language, subject.type, subject.round, subject.row))

    def _forget(self) -> None:
        self.outbox.discard()
        self.place.give_up()
        if self._join_deadline:
            self._join_deadline.cancel()
        if self.connection_id in self.keeper.connected:
            self.keeper.connected.remove(self.connection_id)
            self.keeper.departed.add(self.connection_id)
        if self.viewer:
            self.keeper.hub.leave(self.feed, self.viewer)


def _change_room(
    room_id: int, seat_id: UUID, command: commands.HostCommand | commands.Regroup | commands.Leave
) -> None:
    match command:
        case commands.Pause():
            rounds.pause(room_id, seat_id)
        case commands.Team():
            rooms.move_to_team(room_id, seat_id, command.member, command.team)
        case commands.End():
            rounds.stop_round(room_id, seat_id, command.round)
        case commands.Configure():
            rooms.configure(room_id, seat_id, command.settings, command.presets, keep_series=command.keep_series)
        case commands.Lock():
            rooms.lock(room_id, seat_id, command.locked)
        case commands.Kick():
            rooms.kick(room_id, seat_id, command.member, keep_series=command.keep_series)
        case commands.Readmit():
            moderating.readmit(room_id, seat_id, command.member)
        case commands.HandOver():
            rooms.hand_over(room_id, seat_id, command.member)
        case commands.Rename():
            moderating.rename_member(room_id, seat_id, command.member)
        case commands.AddBot():
            rooms.add_bot(room_id, seat_id, command.level)
        case commands.Regroup():
            rooms.regroup(room_id, seat_id)
        case commands.Leave():
            presence.leave(room_id, seat_id)


def _not_joined(command: commands.Command) -> Refusal:
    if isinstance(command, commands.Guess):
        return refusals.not_racing()
    if isinstance(command, commands.HostCommand):
        return refusals.not_host()
    return refusals.not_joined()
