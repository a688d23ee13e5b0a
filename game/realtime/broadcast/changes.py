"""The difference between two states, as the `changes` frame of docs/protocol.md."""

from typing import Any

from game.games.snapshots import Snapshot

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
