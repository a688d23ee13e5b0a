from typing import Any

from django.core.management.base import BaseCommand

from leaderboard.boards.services import rebuild


class Command(BaseCommand):
    help = "Count every board afresh from the stored games. Safe while the server runs."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Players recounted: {rebuild()}.")
