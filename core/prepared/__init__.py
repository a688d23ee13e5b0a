"""The ORM's SQL, built once and run again, for the few statements that every guess and every join repeat.

Building a queryset and a cursor costs several times as much as running the statement (docs/performance.md).
These send no model signals. Everything else uses the ORM as usual.
"""

from core.prepared.reads import Misuse as Misuse, Statement as Statement, prepared as prepared
from core.prepared.writes import insert as insert, returning as returning, update as update, values as values
