import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Player


class Duel(models.Model):
    """Three words for two people who need not be online together. Its puzzles are played in the order of their ids."""

    class Outcome(models.TextChoices):
        MAKER = "maker"
        RIVAL = "rival"
        DRAWN = "drawn"
        # Neither of these two counts.
        LAPSED = "lapsed"
        DECLINED = "declined"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    maker = models.ForeignKey(Player, models.CASCADE, related_name="duels_made")
    rival = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="duels_taken")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True, help_text="Blank until it is over.")
    maker_done = models.BooleanField(default=False)
    rival_done = models.BooleanField(default=False)
    maker_told = models.BooleanField(default=False, help_text="Has seen how it ended.")
    rival_told = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["expires_at"], condition=models.Q(outcome=""), name="open_duels")]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/duel/{self.id}"

    def side_of(self, player: Player) -> str | None:
        return {self.maker_id: "maker", self.rival_id: "rival"}.get(player.id)

    def rival_of(self, player: Player) -> Player | None:
        return self.rival if player.id == self.maker_id else self.maker

    def is_move_of(self, player: Player) -> bool:
        return not self.outcome and not getattr(self, f"{self.side_of(player)}_done")

    def result_for(self, player: Player) -> str | None:
        if self.outcome in (self.Outcome.MAKER, self.Outcome.RIVAL):
            return "won" if self.outcome == self.side_of(player) else "lost"
        return "drawn" if self.outcome == self.Outcome.DRAWN else None


class EndedRivalry(models.Model):
    """`player` takes no rematch from `other`, until they themselves begin a duel with them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ended_rivalries", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="a_rivalry_ends_once")]

    def __str__(self) -> str:
        return f"ended rivalry {self.pk}"
