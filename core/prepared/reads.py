"""Querysets that are compiled once, with stand-ins for their arguments. Whatever would differ from the ORM raises."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from itertools import islice
from typing import Any, NoReturn, TypeVar, TypeVarTuple

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Expression, Field, JSONField, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import ModelIterable, ValuesListIterable

from core.prepared.session import Session, current_session


class Misuse(TypeError):
    """This cannot be prepared. Use the plain ORM."""


class Statement:
    """`sizes` has the length of each argument that is a list, and None for any other."""

    def __init__(self, build: Callable[..., QuerySet[Any, Any]], sizes: Sequence[int | None], database: Any) -> None:
        count = sum(1 if size is None else size for size in sizes)
        stand_ins = map(_StandIn, range(count))
        self.queryset = build(*(next(stand_ins) if size is None else list(islice(stand_ins, size)) for size in sizes))
        self.compiler: Any = self.queryset.query.get_compiler(connection=database)
        self.sql, self._parameters = self.compiler.as_sql()
        if len({each.index for each in self._parameters if isinstance(each, _Slot)}) < count:
            raise Misuse(f"An argument of {build.__name__} does not reach its SQL")

    def parameters(self, values: Sequence[Any]) -> list[Any]:
        """For these arguments, with the values of a list in its place."""
        if None in values:
            raise Misuse("None would match nothing, where the ORM asks IS NULL")
        return [values[each.index] if isinstance(each, _Slot) else each for each in self._parameters]


class _Slot(Expression):
    """Where an argument goes in the SQL."""

    def __init__(self, index: int) -> None:
        super().__init__(output_field=Field())
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", (self,)


class _StandIn:
    """For an argument. It has no value, since a function that asked for one would decide once for all its calls."""

    def __init__(self, index: int) -> None:
        self._slot = _Slot(index)

    def resolve_expression(self, *_: object, **__: object) -> _Slot:
        return self._slot

    def _refuse(self, *_: object) -> NoReturn:
        raise Misuse("A prepared query may only put its arguments into filters")

    __bool__ = __str__ = __format__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse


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
