"""What a group calls its members."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from game.rules.names import all_told_apart


def member_names(names: Mapping[UUID, str], longest: int) -> dict[UUID, str]:
    """Give each member a name of their own. Of two alike, the one who joined later gets a number."""
    # Earlier releases let a guest empty their name.
    spoken = [name or f"Player {1000 + player_id.int % 9000}" for player_id, name in names.items()]
    return dict(zip(names, all_told_apart(spoken, longest), strict=True))


class Member(NamedTuple):
    id: UUID
    name: str
    timezone: str
