from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command

from config.access.first_admin import withdraw_invitation


class Command(createsuperuser.Command):
    """Django's own, which also works before the first `serve`."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        super().handle(*args, **options)
        withdraw_invitation()
