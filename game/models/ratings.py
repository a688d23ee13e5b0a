from django.db import models

from accounts.models import Player
from game.models.rounds import Round
from game.rules.ratings import PROVISIONAL_MATCHES, Strength


class Rating(models.Model):
    """What a player's lines in the ledger add up to, for one edition and language."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    mu = models.FloatField(default=Strength().mu)
    sigma = models.FloatField(default=Strength().sigma)
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "edition", "language"], name="one_rating_a_game")]
        indexes = [
            models.Index(
                fields=["edition", "language", "-mu"],
                condition=models.Q(matches__gte=PROVISIONAL_MATCHES),
                name="settled_ratings",
            )
        ]

    def __str__(self) -> str:
        return str(self.rating)

    @property
    def strength(self) -> Strength:
        return Strength(self.mu, self.sigma)

    @property
    def rating(self) -> int:
        return self.strength.rating

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


class RatingChange(models.Model):
    """A line in the ledger. It keeps the rivals as they were, so a player's lines add up without anyone else's."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="rating_changes")
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    round = models.ForeignKey(Round, models.PROTECT, related_name="rating_changes", db_index=False)
    racer = models.UUIDField()
    place = models.PositiveSmallIntegerField()
    rivals = models.JSONField(help_text="Each is [mu, sigma, place, is a bot].")
    words = models.PositiveSmallIntegerField(default=1, db_default=1, help_text="More of them leave less to luck.")
    before = models.IntegerField(help_text="With `after`, what the player was shown.")
    after = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "racer"], name="one_change_a_match")]

    def __str__(self) -> str:
        return f"{self.after} ({self.after - self.before:+})"
