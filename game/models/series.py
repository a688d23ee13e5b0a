import uuid
from collections.abc import Iterable
from typing import TYPE_CHECKING

from django.db import models

from game.rules.formats.format import Placing

if TYPE_CHECKING:
    from game.models.rounds import Entry


class Series(models.Model):
    """Rounds that add up to one table. Its rules are those that its rounds keep, and like them it outlives its room."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    finished_at = models.DateTimeField(null=True, blank=True, help_text="Also when the host changed its rules.")

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return str(self.id)

    @property
    def path(self) -> str:
        return f"/series/{self.id}"

    def results(self) -> list[dict[uuid.UUID, Placing]]:
        """Of its ended rounds."""
        rounds = self.rounds.filter(ended_at__isnull=False).order_by("leg").prefetch_related("entries")
        return [result_of(round.entries.all()) for round in rounds]


def result_of(entries: Iterable["Entry"]) -> dict[uuid.UUID, Placing]:
    """From the entries of one ended round."""
    return {entry.racer: Placing(entry.rank, entry.ranked, entry.team, entry.fastest) for entry in entries}
