"""The boards that are open in this process.

They are read together by the clock, and not at each result. So a rush costs no more than one result does, and
there is no message between processes that could be lost.
"""

import time
from dataclasses import dataclass, field

from core.database import in_background, in_database
from core.scheduler import Job
from game.realtime.broadcast.outbox import NO_ROOM, Outbox, encode
from game.realtime.housekeeping import BEAT_SECONDS
from leaderboard.boards.drawing import lines_for
from leaderboard.boards.sheets import Sight, Watch, sights

READ_EVERY_SECONDS = 2
_BEAT = encode({"type": "beat"})


@dataclass(eq=False)
class Tab:
    outbox: Outbox
    watch: Watch
    language: str
    origin: str
    # What it was last sent.
    sight: Sight | None = None
    lines: list[str] = field(default_factory=list)

    def turn_to(self, sight: Sight) -> str:
        """The frame that shows it. A line that the tab has already goes as its number."""
        known = dict(zip(self.lines, range(len(self.lines)), strict=True))
        self.lines, self.sight = lines_for(self.watch.viewer.id, sight, self.language, self.origin), sight
        return encode({"type": "board", "lines": list(map(known.get, self.lines, self.lines))})


open_tabs: set[Tab] = set()


async def refresh_tabs() -> None:
    watches = {tab: tab.watch for tab in open_tabs}
    if not watches:
        return
    found = await in_database(sights, watches.values())
    changed, silent_since = {}, time.monotonic() - BEAT_SECONDS
    for tab, watch in watches.items():
        if watch not in found:
            tab.outbox.close(NO_ROOM)
        elif found[watch] != tab.sight:
            changed[tab] = found[watch]
        elif tab.outbox.sent_at <= silent_since:
            tab.outbox.put(_BEAT)
    for tab, frame in await in_background(_frames, changed):
        tab.outbox.put(frame)


def _frames(changed: dict[Tab, Sight]) -> list[tuple[Tab, str]]:
    # Those who see alike come together, while their drawing is still kept.
    in_order = sorted(changed, key=lambda tab: id(changed[tab].sheet))
    return [(tab, tab.turn_to(changed[tab])) for tab in in_order]


JOBS = [Job(refresh_tabs, READ_EVERY_SECONDS)]
