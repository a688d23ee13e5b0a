from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model

from core.prepared.reads import Misuse
from core.prepared.session import current_session

# Each number of rows up to this is a statement of its own. More go one by one, still in one round trip.
_ROWS_A_STATEMENT = 8


def insert(rows: Sequence[Model], *, unless_stored: bool = False) -> None:
    """New rows of one model. A single one learns its automatic id."""
    if not rows:
        return
    session, model, together = current_session(), _model_of(rows), len(rows) <= _ROWS_A_STATEMENT
    sql, fields = _insert_statement(model, len(rows) if together else 1)
    sql += " ON CONFLICT DO NOTHING" if unless_stored else ""
    parameters = [session.values(row, fields) for row in rows]
    if len(rows) == 1 and model._meta.auto_field:
        rows[0].pk = session.execute(f'{sql} RETURNING "{model._meta.pk.column}"', parameters[0])[0][0]
    else:
        session.execute_each(sql, [list(chain(*parameters))] if together else parameters)
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(rows: Sequence[Model], *names: str) -> None:
    """These fields of stored rows of one model."""
    if any(row.pk is None for row in rows):
        raise Misuse("A row that was inserted with others does not know its id")
    if rows:
        session = current_session()
        sql, fields = _update_statement(_model_of(rows), names)
        session.execute_each(sql, [session.values(row, fields) for row in rows])


def values(row: Model, *names: str) -> list[Any]:
    """These fields as the driver takes them."""
    return current_session().values(row, [row._meta.get_field(name) for name in names])


def returning(sql: str, *values: Any) -> list[Any]:
    """For a write that gives rows, which the ORM cannot say. Values and results are as the driver has them."""
    return current_session().execute(sql, values)


def _model_of(rows: Sequence[Model]) -> type[Model]:
    model, *others = set(map(type, rows))
    if others:
        raise Misuse("One statement writes the rows of one model")
    return model


@cache
def _insert_statement(model: type[Model], rows: int) -> tuple[str, list[Any]]:
    table = model._meta.db_table
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{table}" ({columns}) VALUES ' + ", ".join([f"({slots})"] * rows), fields


@cache
def _update_statement(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    table, key = model._meta.db_table, model._meta.pk.column
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{table}" SET {changes} WHERE "{key}" = %s', [*fields, model._meta.pk]
