"""The frames that a client may send."""

from contextlib import suppress
from typing import Annotated, Literal
from uuid import UUID

import msgspec
from django.conf import settings

from core import limits
from core.limits import Quota
from core.refusals import Refusal, malformed, too_large
from game.rooms.services import Presets, Settings
from game.rules.text.chat import Emoji


class Frame(msgspec.Struct, tag_field="type", tag=str.lower):
    pass


class Join(Frame):
    name: str | None = None
    role: Literal["racer", "spectator"] | None = None
    screen: bool = False
    changes: bool | None = None
    resume: bool = False


class Guess(Frame):
    word: str
    row: int
    round: int | None = None
    stage: int | None = msgspec.field(default=None, name="board")


class Sync(Frame):
    pass


class Typing(Frame):
    letters: Annotated[int, msgspec.Meta(ge=0, le=16)]
    round: int | None = None


class React(Frame):
    emoji: Emoji


class Leave(Frame):
    pass


class Start(Frame):
    round: int | None = None


class End(Frame):
    round: int | None = None


class Configure(Frame):
    settings: Settings
    presets: Presets | None = None
    keep_series: bool = False


class Lock(Frame):
    locked: bool


class Kick(Frame):
    member: UUID
    keep_series: bool = False


class Readmit(Frame):
    member: UUID


class HandOver(Frame, tag="hand_over"):
    member: UUID


class Team(Frame):
    member: UUID
    team: int


class Rename(Frame):
    member: UUID


class Pause(Frame):
    pass


class AddBot(Frame, tag="add_bot"):
    level: str = "medium"


class Say(Frame):
    text: str
    key: Annotated[str, msgspec.Meta(max_length=32)] | None = None


class Regroup(Frame):
    pass


HostCommand = Start | End | Pause | Configure | Lock | Kick | Readmit | HandOver | Team | AddBot | Rename
Command = Join | Guess | Sync | Typing | React | Say | Regroup | Leave | HostCommand


class Subject(msgspec.Struct):
    """As much of a frame as its refusal repeats."""

    type: str | None = None
    round: int | None = None
    row: int | None = None


_commands = msgspec.json.Decoder(Command)
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


def read_command(text: str | None) -> Command:
    if text is None:
        raise malformed()
    if len(text) > settings.MAX_FRAME_BYTES or len(text.encode(errors="replace")) > settings.MAX_FRAME_BYTES:
        raise too_large()
    try:
        command: Command = _commands.decode(text)
    except _UNREADABLE:
        raise malformed() from None
    return command


def read_subject(text: str | None) -> Subject:
    try:
        return msgspec.json.decode((text or "")[: settings.MAX_FRAME_BYTES], type=Subject)
    except _UNREADABLE:
        return Subject()


# What a player sends often is counted apart, so that nothing can use up their guesses.
_OWN_LIMITS: dict[type, str] = {Guess: "messages", Join: "messages", Typing: "typing", React: "reactions", Say: "chat"}


def count_command(player: str, command: Command | None) -> None:
    """Refuse one that is past its limit, which a player's sockets share. None is a frame that could not be read."""
    kind = type(command) if type(command) in _OWN_LIMITS else type(None)
    if kind is Join:
        # It is a message like any other, but the others cannot keep a player from their seat.
        with suppress(Refusal):
            count_command(player, None)
    limits.spend_from([Quota(f"socket:{kind.__name__}:{player}", *settings.LIMITS[_OWN_LIMITS.get(kind, "messages")])])
