"""What is said in a room. None of it is stored."""

import unicodedata
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from game.events import UnstoredFrame
from game.realtime.broadcast.outbox import encode
from game.rooms.records import RoomRecord, stages_seen
from game.rules.text.chat import LONGEST_MESSAGE, masked
from game.rules.text.words import normalise
from game.words import lexicon
from wordlists.languages import DEFAULT, languages

# Controls, and formatting such as direction overrides, which could also hide a rude word from its mask.
_INVISIBLE = {"Cc", "Cf"}
_EMOJI_JOINER = "\u200d"


def cleaned(typed: str, *spoken: str) -> str:
    """With the blocked words of these languages and of English masked, but for those innocent in the first."""
    line = " ".join(typed.split())
    visible = (each for each in line if each == _EMOJI_JOINER or unicodedata.category(each) not in _INVISIBLE)
    text = unicodedata.normalize("NFC", "".join(visible)).strip()
    if not text.strip(_EMOJI_JOINER) or len(text) > LONGEST_MESSAGE:
        raise Refusal("invalid", _("A message has 1 to %(most)d characters."), {"most": LONGEST_MESSAGE})
    own, *others = (lexicon.vocabulary(each) for each in (*spoken, DEFAULT) if each in languages())

    def is_blocked(word: str) -> bool:
        return own.blocks(word) or (any(each.blocks(word) for each in others) and not is_innocent(word))

    def is_innocent(word: str) -> bool:
        return own.accepts(normalise(word, own.language)) or word in own.language.innocent_names()

    return masked(text, is_blocked)


def said(record: RoomRecord, seat_id: UUID, text: str, key: str | None) -> UnstoredFrame:
    """It reaches nobody who is still on a word of the round whose letters its speaker may see."""
    room = record.room
    if not room.chat:
        raise Refusal("room_rules", _("Chat is off in this room"))
    frame = encode({"type": "said", "member": str(seat_id), "text": text} | ({"key": key} if key else {}))
    return UnstoredFrame(room.id, frame, stages_seen(record, seat_id), room.round.number if room.round else 0)
