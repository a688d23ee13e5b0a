"""A hall that claps at once would otherwise cost a frame for each pair of people in it."""

from collections import Counter
from collections.abc import Collection, Sequence

from game.realtime.broadcast.outbox import encode
from game.realtime.broadcast.showing import Viewer

NAMED = 3
# For the viewers of one room who take a frame for each reaction. They miss those past it.
MOST_SINGLE_FRAMES = 1000


def show_reactions(reactions: Sequence[tuple[str, str]], viewers: Collection[Viewer]) -> None:
    singles = [{"member": member, "emoji": emoji} for member, emoji in reactions]
    counts = Counter(emoji for _, emoji in reactions)
    counted = [encode({"type": "reactions", "counts": counts, "first": singles[:NAMED]})]
    most = max(1, MOST_SINGLE_FRAMES // max(1, sum(not viewer.takes_changes for viewer in viewers)))
    one_by_one = [encode({"type": "reaction", **each}) for each in singles[:most]]
    for viewer in viewers:
        for frame in counted if viewer.takes_changes else one_by_one:
            viewer.outbox.put(frame)
