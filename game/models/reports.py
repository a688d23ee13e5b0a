from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Player
from game.models.curation import MAX_WORD_LENGTH, Change


class Report(models.Model):
    """One player's complaint about one word."""

    class Kind(models.TextChoices):
        MISSING = "missing", pgettext_lazy("kind of report", "Should be a word")
        BAD_ANSWER = "bad_answer", pgettext_lazy("kind of report", "Bad answer")

    kind = models.CharField(max_length=12, choices=Kind)
    language = models.CharField(max_length=8)
    edition = models.CharField(max_length=20, blank=True)
    word = models.CharField(max_length=MAX_WORD_LENGTH)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    visible_at = models.DateTimeField(default=timezone.now, help_text="Not while it would give away a daily.")
    settled_by = models.ForeignKey(Change, models.PROTECT, null=True, blank=True, related_name="reports")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["language", "word", "kind", "edition", "player"], name="one_report_each")
        ]
        default_permissions = ()
        verbose_name = pgettext_lazy("curation", "report")
        verbose_name_plural = pgettext_lazy("curation", "reports")

    def __str__(self) -> str:
        return f"report {self.pk}"


class RefusedGuess(models.Model):
    """How often in one day a word was not in the list. It names no player and no game."""

    language = models.CharField(max_length=8)
    word = models.CharField(max_length=MAX_WORD_LENGTH)
    visible_at = models.DateTimeField(help_text="The start of its day or, if tried on a daily, that daily's end.")
    times = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["language", "word", "visible_at"], name="one_tally_a_day")]
        default_permissions = ()
        verbose_name = _("refused guess")
        verbose_name_plural = _("refused guesses")

    def __str__(self) -> str:
        return f"refused guess {self.pk}"
