"""Sent inside the transaction that stores the fact, so that a receiver's writes stand or fall with it."""

from django.dispatch import Signal

# With `game`, for a finished daily that counts in statistics.
daily_counted = Signal()
# With `room`, whose latest round's series it is, and the `winners` as racer ids.
series_finished = Signal()
# With `room`, `round` and its `entries`, ranks filled in.
round_ended = Signal()

# With `game`, which is finished and is one of a duel's.
duel_word_finished = Signal()

# With `duel` and `player`, for whom it has news: it is their move, or it is over.
duel_moved = Signal()
# With `player`, and the `key` and `word` that they have asked for. Its receiver returns the puzzle, or refuses.
assignment_opening = Signal()
# With `game`, which is an assignment's and has just begun or finished.
homework_moved = Signal()
