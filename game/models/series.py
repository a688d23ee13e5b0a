import uuid

import msgspec
from django.conf import settings
from django.db import models

from game.rules.formats.tally import Tally


class Series(models.Model):
    """Rounds that add up to one table. Its rules are those that its rounds keep, and like them it outlives its room."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    finished_at = models.DateTimeField(null=True, blank=True, help_text="Also when the host changed its rules.")
    tally = models.JSONField(
        null=True, blank=True, help_text="Of its ended rounds. If null, their entries are counted."
    )

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return str(self.id)

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/series/{self.id}"

    def set_tally(self, tally: Tally) -> None:
        self.tally = msgspec.to_builtins(tally, str_keys=True)

    def get_tally(self) -> Tally | None:
        return None if self.tally is None else msgspec.convert(self.tally, Tally, str_keys=True)
