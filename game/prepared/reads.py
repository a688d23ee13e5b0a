from collections.abc import Callable
from functools import partial, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Expression, Field, QuerySet
from django.db.models.base import ModelState

from game.prepared.session import Session, current_session

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")


def prepared(build: Callable[[*Arguments], QuerySet[Any, Row]]) -> Callable[[*Arguments], list[Row]]:
    """For a function that only puts its arguments, values or lists of them, into a queryset's filters."""

    @wraps(build)
    def run(*arguments: *Arguments) -> list[Row]:
        session, values, padded = current_session(), list[Any](), [_padded(argument) for argument in arguments]
        for argument in padded:
            values += argument if isinstance(argument, list) else [argument]
        key = (build, *(len(argument) if isinstance(argument, list) else None for argument in padded))
        if key not in session.queries:
            slots = map(_Slot, range(len(values)))
            stand_ins: Any = [[next(slots) for _ in each] if isinstance(each, list) else next(slots) for each in padded]
            try:
                session.queries[key] = _Query(build(*stand_ins), session)
            except EmptyResultSet:
                session.queries[key] = None
        query: _Query | None = session.queries[key]
        return query.run(values) if query else []

    return run


def _padded(argument: Any) -> Any:
    """Each length of list is a statement of its own, so it is made a power of two by repeating a value."""
    if not isinstance(argument, list):
        return argument
    return argument + argument[:1] * (2 ** (len(argument) - 1).bit_length() - len(argument))


class _Slot(Expression):
    """Where an argument goes."""

    def __init__(self, index: int) -> None:
        super().__init__(output_field=Field())
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", (self,)


class _Query:
    def __init__(self, queryset: QuerySet[Any, Any], session: Session) -> None:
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
