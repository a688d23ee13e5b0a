from collections.abc import Callable
from functools import partial, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS
from django.db.models import JSONField, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import ModelIterable, ValuesListIterable

from core.prepared.session import Session, current_session
from core.prepared.statements import Misuse, Statement

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")


def prepared(build: Callable[[*Arguments], QuerySet[Any, Row]]) -> Callable[[*Arguments], list[Row]]:
    """For a function that only puts its arguments, values or lists of them, into a queryset's filters."""

    @wraps(build)
    def run(*arguments: *Arguments) -> list[Row]:
        session, values, padded = current_session(), list[Any](), [_padded(argument) for argument in arguments]
        for argument in padded:
            values += argument if isinstance(argument, list) else [argument]
        sizes = tuple(len(argument) if isinstance(argument, list) else None for argument in padded)
        if (build, sizes) not in session.queries:
            try:
                session.queries[build, sizes] = _Query(Statement(build, sizes, session.database), session)
            except EmptyResultSet:
                session.queries[build, sizes] = None
        query: _Query | None = session.queries[build, sizes]
        return query.run(values) if query else []

    return run


def _padded(argument: Any) -> Any:
    """Each length of list is a statement of its own, so it is made a power of two by repeating a value."""
    if not isinstance(argument, list):
        return argument
    return argument + argument[:1] * (2 ** (len(argument) - 1).bit_length() - len(argument))


class _Query:
    def __init__(self, statement: Statement, session: Session) -> None:
        self._statement, self._session = statement, session
        compiler = statement.compiler
        columns = [column for column, _sql, _alias in compiler.select]
        converters = compiler.get_converters(columns)
        if session.is_postgres:
            # Its cursor has read JSON already.
            converters = {
                at: each for at, each in converters.items() if type(columns[at].output_field) is not JSONField
            }
        self._convert = partial(compiler.apply_converters, converters=converters) if converters else iter
        self._result = tuple if _gives_tuples(statement.queryset) else _Maker(compiler.klass_info, columns).make

    def run(self, values: list[Any]) -> list[Any]:
        parameters = [self._session.adapt(value) for value in self._statement.parameters(values)]
        rows = self._session.execute(self._statement.sql, parameters)
        return [self._result(row) for row in self._convert(rows)]


def _gives_tuples(queryset: Any) -> bool:
    """Or else instances, with those of `select_related`. No other kind of row can be made."""
    if queryset._iterable_class is ValuesListIterable:
        return True
    extras = queryset.query.annotation_select or queryset.query.extra_select or queryset._prefetch_related_lookups
    if queryset._iterable_class is not ModelIterable or extras:
        raise Misuse("A prepared query gives plain instances, or the plain tuples of values_list()")
    return False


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
