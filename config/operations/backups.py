"""One kind of backup for both databases: gzipped JSON lines, a heading and then every row with its own id."""

import gzip
import json
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import IO, Any

from django.apps.registry import Apps
from django.conf import settings
from django.core import serializers
from django.core.management import CommandError
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import DateField, Model, TimeField

from accounts.notifications.outbox import pause_all
from config.operations import keys
from config.operations.rebuilding import rebuild_from
from config.operations.schema import StoredSchema

DRAFT_SUFFIX = ".draft.jsonl.gz"


class ExactEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        """Django's would cut off the microseconds, which break ties."""
        return o.isoformat() if isinstance(o, datetime) else super().default(o)


def save_backup(path: Path, schema: StoredSchema) -> None:
    """Only its own user can read the file. A backup that fails does not cost the one that it was to replace."""
    descriptor, draft = tempfile.mkstemp(DRAFT_SUFFIX, dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as target:
            write_backup(target, schema)
            target.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def write_backup(target: IO[bytes], schema: StoredSchema) -> None:
    """Write the tables as the database has them, which may be as an older version made them."""
    models = [model for model in schema.apps().get_models() if model._meta.managed and not model._meta.proxy]
    # Without the key, every guest's cookie would be void.
    heading = {"schema": dict(schema.last_migrations()), "secret_key": settings.SECRET_KEY}
    with gzip.open(target, "wt", compresslevel=6, encoding="utf-8") as lines, _one_moment():
        lines.write(json.dumps(heading) + "\n")
        for model in models:
            rows = model._base_manager.order_by("pk").iterator()
            serializers.serialize("jsonl", rows, stream=lines, cls=ExactEncoder)


def restore_backup(source: IO[bytes], secret_key: str | None) -> str:
    """Replace every table and row, or else none. Return the database's key: `secret_key` if given, or the backup's.

    The tables are made as they were in the version that wrote the file, filled, and then upgraded like any database.
    """
    with gzip.open(source, "rt", encoding="utf-8") as lines:
        heading = json.loads(lines.readline())
        schema = list(heading["schema"].items())
        if not schema or not MigrationLoader(None).graph.nodes.keys() >= set(schema):
            raise CommandError(
                "Another version of Wordrace made this backup. This one reads its own and older ones:"
                " upgrade to a newer one, then restore. Nothing was changed."
            )
        own_key = str(heading["secret_key"])

        def finish() -> None:
            keys.replace_key(own_key, secret_key or own_key)
            pause_all()

        rebuild_from(schema, fill=lambda old_apps: _load(old_apps, map(json.loads, lines)), finish=finish)
        return secret_key or own_key


def _load(old_apps: Apps, rows: Iterator[dict[str, Any]]) -> None:
    """Django's deserializer knows only today's models."""
    for label, of_one_model in groupby(rows, itemgetter("model")):
        model = old_apps.get_model(label)
        for field in model._meta.fields:
            if isinstance(field, DateField | TimeField):
                # Or the rows would be stamped anew. These models are copies, which nothing else uses.
                field.auto_now = field.auto_now_add = False
        while batch := list(islice(of_one_model, 1000)):
            _insert(model, batch)


def _insert(model: Any, rows: list[dict[str, Any]]) -> None:
    new: dict[Any, list[Model]] = defaultdict(list)
    for row in rows:
        values = {"pk": model._meta.pk.to_python(row["pk"])}
        for name, value in row["fields"].items():
            field = model._meta.get_field(name)
            if field.many_to_many:
                link, ends = field.remote_field.through, (field.m2m_column_name(), field.m2m_reverse_name())
                new[link] += [link(**{ends[0]: values["pk"], ends[1]: other}) for other in value]
            else:
                values[field.attname] = field.to_python(value)
        new[model].append(model(**values))
    for table, instances in new.items():
        table._base_manager.bulk_create(instances)


@contextmanager
def _one_moment() -> Iterator[None]:
    """Not `atomic`, which on SQLite takes the write lock and would hold up every guess."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
