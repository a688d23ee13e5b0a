"""The ORM's SQL, built once and run again, for the few statements that every guess, round and join repeats.

Building a queryset and a cursor costs several times as much as running the statement (docs/performance.md).
These send no model signals and are not in `connection.queries`. Everything else uses the ORM as usual.
"""

import threading
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, partial, wraps
from typing import Any, TypeVar, TypeVarTuple
from uuid import UUID

import msgspec
import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.base import ModelState
from psycopg.pq import Format
from psycopg.types.json import set_json_loads

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")


def prepared(build: Callable[[*Arguments], QuerySet[Any, Row]]) -> Callable[[*Arguments], list[Row]]:
    """For a function that only puts its arguments, values or non-empty lists of them, into a queryset's filters."""

    @wraps(build)
    def run(*arguments: *Arguments) -> list[Row]:
        session, values, padded = _session(), list[Any](), [_padded(argument) for argument in arguments]
        for argument in padded:
            values += argument if isinstance(argument, list) else [argument]
        key = (build, *(len(argument) if isinstance(argument, list) else None for argument in padded))
        if key not in session.queries:
            slots = map(_Slot, range(len(values)))
            stand_ins: Any = [[next(slots) for _ in each] if isinstance(each, list) else next(slots) for each in padded]
            session.queries[key] = _Query(build(*stand_ins), session)
        return session.queries[key].run(values)

    return run


def insert(rows: Sequence[Model], *, unless_stored: bool = False) -> None:
    """New rows of one model. A single one learns its automatic id."""
    session, meta = _session(), rows[0]._meta
    sql, fields = _insert_statement(type(rows[0]), session.is_postgres)
    sql += " ON CONFLICT DO NOTHING" if unless_stored else ""
    parameters = session.parameters(rows, fields)
    if len(rows) == 1 and meta.auto_field:
        rows[0].pk = session.execute(f'{sql} RETURNING "{meta.pk.column}"', parameters[0])[0][0]
    else:
        session.execute_each(sql, parameters)
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(rows: Sequence[Model], *names: str) -> None:
    """These fields of stored rows of one model."""
    if rows:
        session = _session()
        sql, fields = _update_statement(type(rows[0]), names, session.is_postgres)
        session.execute_each(sql, session.parameters(rows, fields))


def values(row: Model, *names: str) -> list[Any]:
    """These fields as the driver takes them."""
    return _session().values(row, [row._meta.get_field(name) for name in names])


def returning(sql: str, *values: Any) -> list[Any]:
    """For a write that gives rows, which the ORM cannot say. Values and results are as the driver has them."""
    return _session().execute(sql, values)


def _padded(argument: Any) -> Any:
    """Each length of list is a statement of its own, so it is made a power of two by repeating a value."""
    if not isinstance(argument, list):
        return argument
    return argument + argument[:1] * (2 ** (len(argument) - 1).bit_length() - len(argument))


@cache
def _insert_statement(model: type[Model], from_json: bool) -> tuple[str, list[Any]]:
    table = model._meta.db_table
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    source = f"SELECT {columns} FROM {_json_rows(table)}" if from_json else f"VALUES ({slots})"
    return f'INSERT INTO "{table}" ({columns}) {source}', fields


@cache
def _update_statement(model: type[Model], names: tuple[str, ...], from_json: bool) -> tuple[str, list[Any]]:
    table, key = model._meta.db_table, model._meta.pk.column
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    if from_json:
        changes = ", ".join(f'"{field.column}" = given."{field.column}"' for field in fields)
        # The second condition keeps the planner to the index: it takes any JSON for a hundred rows.
        sql = f"""
            WITH given AS (SELECT * FROM {_json_rows(table)}) UPDATE "{table}" stored SET {changes} FROM given
            WHERE stored."{key}" = given."{key}" AND stored."{key}" = ANY(ARRAY(SELECT "{key}" FROM given))
        """
    else:
        changes = ", ".join(f'"{field.column}" = %s' for field in fields)
        sql = f'UPDATE "{table}" SET {changes} WHERE "{key}" = %s'
    return sql, [*fields, model._meta.pk]


def _json_rows(table: str) -> str:
    return f'json_populate_recordset(NULL::"{table}", %s::json)'


class _Slot(Expression):
    """Where an argument goes."""

    def __init__(self, index: int) -> None:
        super().__init__(output_field=Field())
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", (self,)


class _Session:
    """One open connection, with a cursor for each statement: psycopg then keeps its adapters and its plan."""

    def __init__(self, database: Any) -> None:
        self.database = database
        self.driver = database.connection
        self.is_postgres = database.vendor == "postgresql"
        self.queries: dict[object, _Query] = {}
        self._cursors: dict[str, Any] = {}

    def values(self, row: Model, fields: list[Any]) -> list[Any]:
        return [field.get_db_prep_save(getattr(row, field.attname), self.database) for field in fields]

    def parameters(self, rows: Sequence[Model], fields: list[Any]) -> list[list[Any]]:
        """Of each run. PostgreSQL takes all the rows in one, as JSON, which spares it a message for each."""
        if not self.is_postgres:
            return [self.values(row, fields) for row in rows]
        records = [{field.column: getattr(row, field.attname) for field in fields} for row in rows]
        return [[msgspec.json.encode(records).decode()]]

    def adapt(self, value: Any) -> Any:
        if isinstance(value, UUID) and not self.is_postgres:
            return value.hex
        return self.database.ops.adapt_datetimefield_value(value) if isinstance(value, datetime) else value

    def execute(self, sql: str, values: Sequence[Any]) -> list[Any]:
        with self.database.wrap_database_errors:
            return list(self._cursor(sql).execute(sql, values).fetchall())

    def execute_each(self, sql: str, rows: list[list[Any]]) -> None:
        with self.database.wrap_database_errors:
            if len(rows) == 1:
                self._cursor(sql).execute(sql, rows[0])
            else:
                self._cursor(sql).executemany(sql, rows)

    def _cursor(self, sql: str) -> Any:
        if sql not in self._cursors:
            postgres = self.is_postgres
            self._cursors[sql] = _postgres_cursor(self.driver) if postgres else self.driver.cursor(SQLiteCursorWrapper)
        return self._cursors[sql]


def _postgres_cursor(driver: psycopg.Connection) -> psycopg.Cursor:
    """It reads times and JSON in C, where Django does so in Python. No other field of ours needs converting."""
    cursor = psycopg.Cursor(driver)
    loader = psycopg.adapters.get_loader(psycopg.adapters.types["timestamptz"].oid, Format.TEXT)
    assert loader
    cursor.adapters.register_loader("timestamptz", loader)
    set_json_loads(msgspec.json.decode, cursor)
    return cursor


class _Query:
    def __init__(self, queryset: QuerySet[Any, Any], session: _Session) -> None:
        self._session = session
        compiler: Any = queryset.query.get_compiler(connection=session.database)
        self._sql, self._parameters = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        converters = {} if session.is_postgres else compiler.get_converters(columns)
        self._convert = partial(compiler.apply_converters, converters=converters) if converters else iter
        self._result = tuple if queryset.query.values_select else _Maker(compiler.klass_info, columns).make

    def run(self, values: list[Any]) -> list[Any]:
        adapt = self._session.adapt
        parameters = [adapt(values[each.index]) if isinstance(each, _Slot) else each for each in self._parameters]
        rows = self._session.execute(self._sql, parameters)
        return [self._result(row) for row in self._convert(rows)]


class _Maker:
    """Makes a row's instance, and those selected with it, as unpickling would. `__init__` is several times slower."""

    def __init__(self, selected: dict[str, Any], columns: list[Any]) -> None:
        self._model = selected["model"]
        self._places = {columns[place].target.attname: place for place in selected["select_fields"]}
        self._key_place = self._places[self._model._meta.pk.attname]
        self._related = {each["field"].name: _Maker(each, columns) for each in selected.get("related_klass_infos", ())}

    def make(self, row: list[Any]) -> Any:
        if row[self._key_place] is None:
            return None
        instance, state = self._model.__new__(self._model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        state.fields_cache = {name: related.make(row) for name, related in self._related.items()}
        instance.__dict__ = {name: row[place] for name, place in self._places.items()}
        instance._state = state
        return instance


_thread = threading.local()


def _session() -> _Session:
    session: _Session | None = getattr(_thread, "session", None)
    if session is None or session.database.connection is not session.driver:
        database = connections[DEFAULT_DB_ALIAS]
        database.ensure_connection()
        session = _thread.session = _Session(database)
    return session
