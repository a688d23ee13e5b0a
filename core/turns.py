"""Changing thousands of rows without keeping other writers waiting."""

import time
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

ROWS_A_TURN = 500
# Longer than a writer that waits for SQLite sleeps between its first tries.
_PAUSE_SECONDS = 0.03


def in_turns(rows: QuerySet[Any], size: int | None = None) -> Iterator[Any]:
    """Give batches that the caller takes out of `rows`, outside any transaction, and let others write after each.

    What does not fill a batch is left, for the transaction that completes the change.
    """
    size = size or ROWS_A_TURN
    while len(ids := list(rows.values_list("id", flat=True)[:size])) == size:
        yield rows.filter(id__in=ids)
        time.sleep(_PAUSE_SECONDS)
