"""A queryset compiled with stand-ins for its arguments. Whatever would make that differ from the ORM raises."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NoReturn

from django.db.models import Expression, Field, QuerySet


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
