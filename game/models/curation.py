import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _, pgettext_lazy

from accounts.models import Player

MAX_WORD_LENGTH = 16
MAX_MEANING_LENGTH = 200


class Topic(models.TextChoices):
    ANSWER = "answer", pgettext_lazy("curation", "Answer")
    GUESS = "guess", pgettext_lazy("curation", "Guess")
    MEANING = "meaning", pgettext_lazy("curation", "Meaning")
    SPELLING = "spelling", pgettext_lazy("curation", "Spelling")
    DAILY = "daily", pgettext_lazy("curation", "Daily")


class Verdict(models.TextChoices):
    ACTIVE = "active", pgettext_lazy("state of a word", "Active")
    RETIRED = "retired", pgettext_lazy("state of a word", "Retired")
    ALLOWED = "allowed", pgettext_lazy("state of a word", "Allowed")
    BLOCKED = "blocked", pgettext_lazy("state of a word", "Blocked")


class Decision(models.Model):
    """Where curators have overruled the bundled lists. Kept apart from those, so that no upgrade can touch it."""

    topic = models.CharField(max_length=8, choices=Topic)
    language = models.CharField(max_length=8)
    edition = models.CharField(max_length=20, blank=True, help_text="Blank where it holds for every edition.")
    subject = models.CharField(max_length=MAX_WORD_LENGTH, help_text="A word, or a daily's date.")
    value = models.CharField(max_length=MAX_MEANING_LENGTH, help_text="A verdict, a meaning or a daily's word.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["language", "topic", "edition", "subject"], name="one_decision_a_subject")
        ]
        permissions = [("curate", "Can curate the word lists")]

    def __str__(self) -> str:
        return self.subject


class GuessDecision(Decision):
    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name = pgettext_lazy("curation", "guess")
        verbose_name_plural = pgettext_lazy("curation", "guesses")


class Pin(Decision):
    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name_plural = pgettext_lazy("curation", "calendar")


class Answer(models.Model):
    """The bundled answers with the decisions applied, as rows for the admin to search. Play never reads them."""

    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    word = models.CharField(pgettext_lazy("curation", "word"), max_length=MAX_WORD_LENGTH)
    state = models.CharField(pgettext_lazy("curation", "state"), max_length=8, choices=Verdict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["language", "edition", "word"], name="one_row_an_answer")]
        default_permissions = ()
        verbose_name = pgettext_lazy("curation", "answer")
        verbose_name_plural = pgettext_lazy("curation", "answers")

    def __str__(self) -> str:
        return self.word


class LoadedLists(models.Model):
    """Which bundled lists a language's rows of `Answer` were made from, so that a start need not read them again."""

    language = models.CharField(max_length=8, primary_key=True)
    fingerprint = models.BigIntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.language


class Change(models.Model):
    """One act of a curator, however many words it touched."""

    # Random, because an id is used again after a rollback. The newest change's names the state of all the lists.
    revision = models.UUIDField(default=uuid.uuid4, editable=False)
    made_at = models.DateTimeField(pgettext_lazy("curation", "when"), default=timezone.now)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    author_name = models.CharField(pgettext_lazy("curation", "who"), max_length=150)
    language = models.CharField(max_length=8)
    summary = models.TextField("what", help_text="Never names a daily's word.")
    facts = models.JSONField(null=True, blank=True, help_text="The facts of the summary, to tell it in any language.")
    edits = models.JSONField(default=list, help_text="Each is [topic, edition, subject, before, after].")
    words = models.TextField(blank=True, help_text="For searching. Without the words of dailies.")
    undoes = models.OneToOneField("self", models.PROTECT, null=True, blank=True, related_name="undone_by")

    class Meta:
        default_permissions = ()
        verbose_name = _("history entry")
        verbose_name_plural = _("history entries")

    def __str__(self) -> str:
        return self.summary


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
