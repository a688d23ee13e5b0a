"""The ORM's SQL, built once and run again, for the few statements that every guess, round and join repeats.

Building a queryset and a cursor costs several times as much as running the statement (docs/performance.md).
These send no model signals and are not in `connection.queries`. Everything else uses the ORM as usual.
"""

from game.prepared.reads import prepared
from game.prepared.writes import insert, returning, update, values

__all__ = ["insert", "prepared", "returning", "update", "values"]
