"""`migrate` imports this package, and so ends by loading the bundled word lists that are in play."""

from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate
from django.dispatch import receiver


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes("game"))


@receiver(post_migrate)
def load_word_lists(sender: AppConfig, **details: Any) -> None:
    # Imported late: this package is also imported just to list the commands, before the models are ready.
    from game.curation.services.loading import load_lists_in_play

    if sender.label == "game" and is_migrated():
        load_lists_in_play()
