from collections import Counter
from typing import Any

from django.core.management import BaseCommand

from game.data.cleanup import clean_up


class Command(BaseCommand):
    help = "Removes abandoned rooms, expired sessions and empty guests now. A running server does so every hour."

    def handle(self, *args: Any, **options: Any) -> None:
        removed = Counter(batch := clean_up())
        while any(batch.values()):
            removed.update(batch := clean_up())
        self.stdout.write("Removed " + ", ".join(f"{kind}: {count}" for kind, count in removed.items()))
