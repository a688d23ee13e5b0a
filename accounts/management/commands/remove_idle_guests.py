from typing import Any

from django.core.management.base import BaseCommand

from accounts.data.deleting import remove_idle_guests


class Command(BaseCommand):
    help = "Removes guests who have not been here for over a year, with their games. Accounts are never removed."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Idle guests removed: {remove_idle_guests()}")
