"""Bringing viewers' pictures up to date."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.utils import timezone, translation

from core.refusals import Refusal
from game.games.snapshots import Snapshot
from game.realtime.broadcast.outbox import RECONNECT, SHUT_OUT, Outbox, encode
from game.rooms.queries import why_shut_out
from game.rooms.records import stages_heard, stages_on_screen, stages_seen
from game.rooms.snapshots import RoomSnapshot

LISTS = ("members", "racers")


def changes(before: Snapshot, after: Snapshot) -> Snapshot:
    frame: Snapshot = {"type": "changes", "set": _new_fields(before, after, but=LISTS)}
    for name in LISTS:
        old, new = ({each["id"]: each for each in state[name]} for state in (before, after))
        kept, added = [key for key in old if key in new], [key for key in new if key not in old]
        if kept + added != list(new):
            frame["set"][name] = after[name]
            continue
        changed = [
            {"id": key} | _new_fields(old.get(key, {}), each) for key, each in new.items() if each != old.get(key)
        ]
        if changed:
            frame[name] = changed
        if len(kept) < len(old):
            frame.setdefault("without", {})[name] = [key for key in old if key not in new]
    return frame


def touches_racer(frame: Snapshot, racer: str) -> bool:
    return "racers" in frame["set"] or any(each["id"] == racer for each in frame.get("racers", ()))


def with_own(frame: Snapshot, own: Snapshot, racer: Snapshot | None) -> Snapshot:
    """With what only one viewer is told."""
    return frame | {"set": frame["set"] | own, "racers": [*frame.get("racers", ()), *([racer] if racer else [])]}


def _new_fields(old: dict[str, Any], new: dict[str, Any], but: tuple[str, ...] = ()) -> dict[str, Any]:
    return {name: value for name, value in new.items() if name not in but and (name not in old or old[name] != value)}


# In a smaller room, a whole state is cheaper to make than its difference from the last.
CHANGES_FROM_SEATS = 16


@dataclass(eq=False, slots=True)
class Viewer:
    seat: UUID
    generation: int
    origin: str
    language: str
    outbox: Outbox
    # On how many of the round's words. As of the last `state`, which is how this right always arrives.
    sees_letters: int = 0
    # How many of them a speaker may know, and be heard.
    hears: int = 0
    is_screen: bool = False
    takes_changes: bool = False
    # Of what the last `changes` frame told this viewer alone.
    own_digest: int | None = None


def refused_frame(refusal: Refusal, language: str, command: str | None, round: int | None, row: int | None) -> str:
    with translation.override(language):
        return encode({"type": "refused", **refusal.as_json(), "command": command, "round": round, "row": row})


class Showing:
    """`before` is what the viewers' pictures equal, if they have one."""

    def __init__(self, snapshot: RoomSnapshot, before: RoomSnapshot | None = None) -> None:
        self._snapshot, self._record = snapshot, snapshot.record
        self._now = snapshot.now = timezone.now()
        self._before = before if len(self._record.seats) >= CHANGES_FROM_SEATS else None
        # By how many words' letters a viewer saw, and now sees.
        self._shared: dict[tuple[int, int], tuple[Snapshot, str]] = {}

    def show(self, viewer: Viewer) -> None:
        seat = self._record.seats.get(viewer.seat)
        if seat and (refusal := why_shut_out(self._record.room, seat)):
            viewer.outbox.put(refused_frame(refusal, viewer.language, "join", None, None))
            viewer.outbox.close(SHUT_OUT)
        elif seat is None or seat.generation != viewer.generation:
            viewer.outbox.close(RECONNECT)
        else:
            viewer.outbox.put(self._frame(viewer))

    def _frame(self, viewer: Viewer) -> str:
        saw, snapshot = viewer.sees_letters, self._snapshot
        if viewer.is_screen:
            viewer.sees_letters = stages_on_screen(self._record, viewer.seat, self._now)
            own, racer = snapshot.of_screen(viewer.seat, viewer.sees_letters), None
        else:
            viewer.sees_letters = stages_seen(self._record, viewer.seat)
            own, racer = snapshot.own(viewer.seat, viewer.origin, viewer.language)
        viewer.hears = stages_heard(self._record, viewer.seat, viewer.sees_letters)
        if not (viewer.takes_changes and self._before):
            viewer.own_digest = None
            return encode(snapshot.whole(viewer.sees_letters, own, racer))

        if (sights := (saw, viewer.sees_letters)) not in self._shared:
            frame = changes(self._before.shared(saw), snapshot.shared(viewer.sees_letters))
            frame["set"]["now"] = self._now.isoformat()
            self._shared[sights] = frame, encode(frame)
        frame, text = self._shared[sights]
        told, viewer.own_digest = viewer.own_digest, hash(encode({"own": own, "racer": racer}))
        if told == viewer.own_digest and not (racer and touches_racer(frame, racer["id"])):
            return text
        return encode(with_own(frame, own, racer))
