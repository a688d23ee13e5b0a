"""The ORM's SQL, built once and run again, for the few statements that every guess, round and join repeats.

Building a queryset and a cursor costs several times as much as running the statement (docs/performance.md).
These send no model signals. Everything else uses the ORM as usual.
"""

from game.prepared.reads import prepared
from game.prepared.statements import Misuse, Statement
from game.prepared.writes import insert, returning, update, values

__all__ = ["Misuse", "Statement", "insert", "prepared", "returning", "update", "values"]
