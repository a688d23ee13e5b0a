"""Takes the database to the empty tables of an earlier version and up to this one again, in one transaction."""

from collections.abc import Callable
from importlib import import_module

from django.apps import apps
from django.apps.registry import Apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import InternalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils.module_loading import module_has_submodule

from config.operations.schema import Schema, StoredSchema


def rebuild_from(schema: Schema, *, fill: Callable[[Apps], None], finish: Callable[[], None]) -> None:
    """`fill` gets the models of `schema`, and `finish` runs on today's. After an error the database is as it was."""
    # SQLite alters tables only with its foreign keys off, and cannot turn them off inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        # Not by migrating backwards: a migration need not be reversible, or known to this version.
        _drop_tables()
        old_apps = _migrate(schema)
        _execute(connection.ops.sql_flush(no_style(), _tables_of(old_apps)))
        fill(old_apps)
        connection.check_constraints(_tables_of(old_apps))
        _execute(connection.ops.sequence_reset_sql(no_style(), list(old_apps.get_models(include_auto_created=True))))
        new_apps = _migrate()
        _finish_as_migrate_does(new_apps)
        finish()
        connection.check_constraints(_tables_of(new_apps))


def _drop_tables() -> None:
    """Drop what Wordrace's migrations have made in this database, and no other program's table."""
    stored, existing = StoredSchema(), set(connection.introspection.table_names())
    ours = {MigrationRecorder.Migration._meta.db_table, *_tables_of(stored.apps())}
    if stored.unknown:
        ours |= _tables_of_newer_version({app for app, _ in stored.unknown}, existing)
    names = [connection.ops.quote_name(table) for table in sorted(ours & existing)]
    if connection.vendor == "sqlite":
        _execute([f"DROP TABLE {name}" for name in names])
    elif names:
        try:
            # Without CASCADE, which would take other programs' views and foreign keys along.
            _execute([f"DROP TABLE {', '.join(names)}"])
        except InternalError as error:
            reason = " ".join(str(error).partition("HINT")[0].split())
            raise CommandError(
                f"Something else in this database is in the way: {reason}. Nothing was changed."
            ) from error


def _tables_of(models: Apps) -> list[str]:
    everything = models.get_models(include_auto_created=True)
    return [model._meta.db_table for model in everything if model._meta.managed and not model._meta.proxy]


def _tables_of_newer_version(labels: set[str], existing: set[str]) -> set[str]:
    """Its migrations are not at hand, but it has listed its models as content types."""
    models = ContentType.objects.filter(app_label__in=labels).values_list("app_label", "model")
    stems = tuple(f"{label}_{model}_" for label, model in models)
    # The table of a many-to-many field is named after its model's.
    return {table for table in existing if f"{table}_".startswith(stems)}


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
