"""Takes the database to the empty tables of an earlier version and up to this one again, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from django.apps import apps
from django.apps.registry import Apps
from django.contrib.contenttypes.models import ContentType
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils.module_loading import module_has_submodule

# Each app with its last migration.
Schema = list[tuple[str, str]]


@contextmanager
def rebuilt_from(schema: Schema) -> Iterator[Apps]:
    """Gives the models of `schema`, for the block to fill. An error anywhere leaves the database as it was."""
    # SQLite alters tables only with its foreign keys off, and cannot turn them off inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        # Not by migrating backwards: a migration need not be reversible, or known to this version.
        _drop_tables()
        old_apps = _migrate(schema)
        models = list(old_apps.get_models(include_auto_created=True))
        tables = [model._meta.db_table for model in models if model._meta.managed and not model._meta.proxy]
        _execute(connection.ops.sql_flush(no_style(), tables))
        yield old_apps
        connection.check_constraints()
        _execute(connection.ops.sequence_reset_sql(no_style(), models))
        new_apps = _migrate()
        _finish_as_migrate_does(new_apps)
        connection.check_constraints()


def _drop_tables() -> None:
    """Ours, of whatever version. Other programs' tables in the same database stay."""
    labels = {app.label for app in apps.get_app_configs()}
    labels |= {label for label, _ in MigrationRecorder(connection).applied_migrations()}
    prefixes = tuple(f"{label}_" for label in {"django", *labels})
    ours = [table for table in connection.introspection.table_names() if table.startswith(prefixes)]
    drop = connection.SchemaEditorClass.sql_delete_table
    _execute([drop % {"table": connection.ops.quote_name(table)} for table in ours])


def _migrate(schema: Schema | None = None) -> Apps:
    executor = MigrationExecutor(connection, _as_if_committed)
    state = executor.migrate(schema or executor.loader.graph.leaf_nodes())
    state.clear_delayed_apps_cache()
    return state.apps


def _finish_as_migrate_does(new_apps: Apps) -> None:
    """With this version's permissions and word lists. Apps listen for that in their `management` packages."""
    for app in apps.get_app_configs():
        if module_has_submodule(app.module, "management"):
            import_module(".management", app.name)
    ContentType.objects.clear_cache()
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias, apps=new_apps, plan=[])


def _as_if_committed(action: str, *_: object) -> None:
    """PostgreSQL alters no table that has checks put off until the commit, as an earlier migration may leave them."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
