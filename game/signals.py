"""Sent inside the transaction that stores the fact, so that a receiver's writes stand or fall with it."""

from django.dispatch import Signal

# With `game`, for a game that counts in statistics.
game_counted = Signal()
# With `round` and its `entries`, ranks filled in.
round_ended = Signal()
# With `account`, once a guest's games have become theirs.
games_merged = Signal()

# The `dispatch_uid` of the one receiver of `game_counted` that ignores free play.
DAILIES_ONLY = "dailies only"


def free_play_is_followed() -> bool:
    """If not, a free game's last guess needs no transaction for anyone to write in."""
    return any(uid != DAILIES_ONLY for (uid, _sender), *_ in game_counted.receivers)
