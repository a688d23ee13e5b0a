from typing import Any

from django.db import models
from django.utils import timezone

from game.rules.calendar import daily_number
from game.rules.editions import EDITIONS, Edition
from game.rules.editions import max_guesses as usual_guesses


class Puzzle(models.Model):
    """One answer under one name. It holds its word and its shape, so no later change can rewrite a game."""

    class Kind(models.TextChoices):
        DAILY = "daily"
        FREE = "free"
        CHALLENGE = "challenge"
        # One of several that a round gives each racer.
        RUN = "run"

    key = models.CharField(max_length=40, unique=True)
    kind = models.CharField(max_length=10, choices=Kind)
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    day = models.DateField(null=True, blank=True)
    answer = models.CharField(max_length=16)
    max_guesses = models.PositiveSmallIntegerField(help_text="Unless given, as many as the editions allow.")
    sealed = models.BooleanField(default=False, help_text="Only the racers of its live round may open it.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["answer", "language", "edition", "day"],
                condition=models.Q(day__isnull=False),
                name="daily_by_answer",
            ),
            models.Index(fields=["answer"], name="puzzles_by_answer"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["language", "day", "edition"],
                condition=models.Q(day__isnull=False),
                name="one_daily_a_day",
            ),
            models.CheckConstraint(
                condition=models.Q(kind="daily", day__isnull=False) | (~models.Q(kind="daily") & models.Q(day=None)),
                name="only_dailies_have_a_day",
            ),
        ]

    def __init__(self, *args: Any, **fields: Any) -> None:
        if "answer" in fields:
            fields.setdefault("max_guesses", usual_guesses(len(fields["answer"])))
        super().__init__(*args, **fields)

    def __str__(self) -> str:
        return self.key

    @property
    def rules(self) -> Edition:
        return EDITIONS[self.edition]

    @property
    def length(self) -> int:
        return len(self.answer)

    @property
    def number(self) -> int | None:
        return daily_number(self.rules, self.day) if self.day else None

    @property
    def label(self) -> str:
        return f"#{self.rules.number_prefix}{self.number}" if self.day else f"#{self.key}"

    @property
    def path(self) -> str:
        return f"/p/{self.key}"


class Server(models.Model):
    """The one row of facts about this installation."""

    founded_at = models.DateTimeField(default=timezone.now, help_text="The archive reaches back to this day.")

    def __str__(self) -> str:
        return f"founded {self.founded_at:%Y-%m-%d}"
