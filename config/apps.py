from django.apps import AppConfig
from django.core.checks import Tags, register
from django.db.backends.signals import connection_created
from django.utils.translation import gettext_lazy as _

from config.operations import checks


class SiteConfig(AppConfig):
    name = "config"
    verbose_name = _("This site")

    def ready(self) -> None:
        from config.operations.health import watch_writes

        # Not for every command: `backup` is the way off an old SQLite.
        register(checks.sqlite_is_recent, Tags.compatibility, deploy=True)
        register(checks.every_game_has_words, Tags.compatibility, deploy=True)
        connection_created.connect(watch_writes)
