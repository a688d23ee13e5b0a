from typing import Any

from django.core.management import BaseCommand

from game.matches.ratings import rebuild_ratings


class Command(BaseCommand):
    help = "Works every rating out afresh from the ledger of matches. The server may keep running."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Rebuilt {rebuild_ratings()} ratings.")
