"""The ORM's SQL, built once and run again, for the few statements that every guess and every join repeat.

Building a queryset and a cursor costs several times as much as running the statement (docs/performance.md).
These send no model signals. Everything else uses the ORM as usual.
"""

from core.prepared.reads import prepared
from core.prepared.statements import Misuse, Statement
from core.prepared.writes import insert, returning, update, values

__all__ = ["Misuse", "Statement", "insert", "prepared", "returning", "update", "values"]
