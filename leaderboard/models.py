import secrets
import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import MAX_NAME_LENGTH, Player
from game.models import Room


class Standing(models.Model):
    """A player's score on one board. Derived from their games, and kept only while some board shows them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="standings", db_index=False)
    leaderboard = models.CharField(max_length=60, help_text="Its edition, language, kind and period.")
    score = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0, help_text="The dailies behind a score in points.")
    # Copied from the player, so that a rank is counted in the index alone.
    listed = models.BooleanField(help_text="On the public board, and not only on those of groups.")
    # A streak lapses without any write, at midnight on its player's own clock.
    since = models.DateTimeField(null=True, blank=True)
    until = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "leaderboard"], name="standings_of_a_player"),
            models.Index(
                fields=["leaderboard", "-score", "id"],
                condition=models.Q(listed=True, until=None),
                name="public_scores",
            ),
            models.Index(
                fields=["leaderboard", "-score", "id", "since", "until"],
                condition=models.Q(listed=True, until__isnull=False),
                name="public_streaks",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.leaderboard}: {self.score}"


class CarriedOver(models.Model):
    """Figures that a player typed in from another game. No board reads them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="carried_over", db_index=False)
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    played = models.PositiveIntegerField()
    won = models.PositiveIntegerField()
    streak = models.PositiveIntegerField()
    best_streak = models.PositiveIntegerField()
    distribution = models.JSONField(default=list)
    joins_on = models.DateField(help_text="The day from which dailies won here continue the streak.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "edition", "language"], name="carried_over_once")]

    def __str__(self) -> str:
        return f"{self.edition} {self.language}: {self.played} played"


def new_invitation() -> str:
    return secrets.token_hex(12)


class Group(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    invitation = models.CharField(max_length=24, unique=True, default=new_invitation)
    edition = models.CharField(max_length=20, help_text="With the language, the game that its pages open on.")
    language = models.CharField(max_length=8)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    zone = models.CharField(
        max_length=64, default="UTC", db_default="UTC", help_text="Its founder's at the time. It fixes the first day."
    )

    def __str__(self) -> str:
        return self.name

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/groups/{self.id}/"

    @property
    def invitation_path(self) -> str:
        return f"{settings.PATH_PREFIX}/groups/join/{self.invitation}"


class MembershipQuerySet(models.QuerySet["Membership"]):
    def active(self) -> "MembershipQuerySet":
        """Leave out deactivated accounts, which have their places back once they are activated."""
        return self.exclude(player__user__is_active=False)


class Membership(models.Model):
    """The oldest active membership is the owner's, so a group has an owner however its members come and go."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="one_membership_a_group")]

    def __str__(self) -> str:
        return f"{self.player} in {self.group}"
