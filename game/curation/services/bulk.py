"""Writing up to a whole import's worth of rows, while players' guesses wait for the database."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from django.db import connection
from django.db.models import Model

# Within the number of values that either database takes in one statement.
_BATCH_SIZE = 900

Value = TypeVar("Value")


def batches(words: list[Value]) -> Iterator[list[Value]]:
    return (words[start : start + _BATCH_SIZE] for start in range(0, len(words), _BATCH_SIZE))


def insert(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Several times faster than `bulk_create`, which builds an object for every row."""
    if values := list(rows):
        quote = connection.ops.quote_name
        names, blanks = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
        with connection.cursor() as cursor:
            cursor.executemany(f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})", values)
