"""Which version's tables a database has."""

from django.apps.registry import Apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader

# Each app with its last migration.
Schema = list[tuple[str, str]]


class StoredSchema:
    def __init__(self) -> None:
        self._loader = MigrationLoader(connection)
        applied, known = set(self._loader.applied_migrations), set(self._loader.graph.nodes)
        self.applied = applied & known
        self.missing = known - applied
        # A newer version made these.
        self.unknown = applied - known

    @property
    def has_wordrace(self) -> bool:
        return any(app == "accounts" for app, _ in self.applied)

    def last_migrations(self) -> Schema:
        """Migrations are numbered, so each app's last one sorts last."""
        return list(dict(sorted(self.applied)).items())

    def apps(self) -> Apps:
        """Return the models as they were at the database's version."""
        return self._loader.project_state(self.last_migrations()).apps


def has_table(name: str) -> bool:
    return name in connection.introspection.table_names()
