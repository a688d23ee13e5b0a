from collections.abc import Generator, Iterator
from itertools import chain, islice
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from accounts.identity.preferences import SETTINGS
from accounts.models import Player
from accounts.signals import player_exporting

# The rows that a receiver reads at a time.
BATCH = 200
# About 16 KB.
_TOKENS_IN_A_PIECE = 2000


def export_as_json(player: Player) -> Generator[bytes, None, None]:
    """The same, in pieces. Where a receiver gives an iterator for a list, only one row of it is held at a time."""
    # The check for circles would keep a half-read query open until the next collection.
    tokens = _LazyEncoder(ensure_ascii=False, indent=2, check_circular=False).iterencode(_sections(player))
    while piece := "".join(islice(tokens, _TOKENS_IN_A_PIECE)):
        yield piece.encode()


def _sections(player: Player) -> dict[str, Any]:
    user = player.user
    data = {
        "exported_at": timezone.now(),
        "account": user
        and {field: getattr(user, field) for field in ("username", "email", "date_joined", "last_login")},
        "player": {
            field: getattr(player, field) for field in (*SETTINGS, "hidden", "name_held", "created_at", "seen_at")
        },
    }
    answers: list[tuple[Any, Any]] = player_exporting.send(Player, player=player)
    for _, sections in answers:
        data |= sections
    return data


class _LazyEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        return _LazyList(o) if isinstance(o, Iterator) else super().default(o)


class _LazyList(list[Any]):
    """Passes for a list with `iterencode`, which asks whether it is empty and then walks it once."""

    def __init__(self, rows: Iterator[Any]) -> None:
        super().__init__(islice(rows, 1))
        self._rest = rows

    def __iter__(self) -> Iterator[Any]:
        return chain(super().__iter__(), self._rest)
