from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Player
from game.models.duels import Duel
from game.models.packs import Pack
from game.rules.calendar import daily_number
from game.rules.editions import EDITIONS, Edition
from game.rules.packs import LONGEST_CLUE, LONGEST_TERM, LONGEST_TITLE
from game.rules.text.terms import TILE, Term, with_gaps
from wordlists.languages import OTHER, languages


class Puzzle(models.Model):
    """One answer under one name. It holds its word and its shape, so no later change can rewrite a game."""

    class Kind(models.TextChoices):
        DAILY = "daily"
        FREE = "free"
        CHALLENGE = "challenge"
        # One of several that a round gives each racer.
        RUN = "run"
        PACK = "pack"

    key = models.CharField(max_length=40, unique=True)
    kind = models.CharField(max_length=10, choices=Kind)
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    day = models.DateField(null=True, blank=True)
    answer = models.CharField(max_length=64, help_text="A word for each grid, with spaces between them.")
    typed_as = models.CharField(
        max_length=LONGEST_TERM, blank=True, default="", db_default="", help_text="The answer as its setter spelled it."
    )
    max_guesses = models.PositiveSmallIntegerField()
    sealed = models.BooleanField(
        default=False, help_text="Only those in its live round, duel or assignment may open it."
    )
    created_at = models.DateTimeField(default=timezone.now)

    setter = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="challenges", db_index=False
    )
    pack = models.ForeignKey(Pack, models.SET_NULL, null=True, blank=True, related_name="puzzles", db_index=False)
    duel = models.ForeignKey(Duel, models.SET_NULL, null=True, blank=True, related_name="puzzles", db_index=False)
    title = models.CharField(
        max_length=LONGEST_TITLE, blank=True, default="", db_default="", help_text="Its pack's, while that exists."
    )
    outline = models.CharField(
        max_length=LONGEST_TERM, blank=True, default="", db_default="", help_text="Of a pack's term, such as “la ____”."
    )
    letters = models.TextField(
        blank=True, default="", db_default="", help_text="Those of its keyboard, where its language has none."
    )
    clue = models.CharField(max_length=LONGEST_CLUE, blank=True, default="", db_default="")
    fellow_words = models.TextField(
        blank=True, default="", db_default="", help_text="Its pack's other words of this length, with spaces between."
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["answer", "language", "edition", "day"],
                condition=models.Q(day__isnull=False),
                name="daily_by_answer",
            ),
            models.Index(fields=["answer"], name="puzzles_by_answer"),
            models.Index(fields=["setter"], condition=models.Q(setter__isnull=False), name="challenges_by_setter"),
            models.Index(fields=["pack"], condition=models.Q(pack__isnull=False), name="puzzles_by_pack"),
            models.Index(fields=["duel"], condition=models.Q(duel__isnull=False), name="puzzles_by_duel"),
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

    def __str__(self) -> str:
        return self.key

    @property
    def from_pack(self) -> bool:
        """Also once the pack is deleted. Its word may be in no list, so bots, analysis and curators leave it alone."""
        return self.kind == self.Kind.PACK

    @property
    def is_homework(self) -> bool:
        return self.sealed and self.from_pack

    @property
    def rules(self) -> Edition:
        return EDITIONS[self.edition]

    @property
    def length(self) -> int:
        return len(self.answer.partition(" ")[0])

    @property
    def grids(self) -> int:
        return self.rules.grids

    @property
    def spelling(self) -> str:
        """The answer with its accents. Only the dictionary knows of a capital, since typed words are lowered."""
        language = languages().get(self.language)
        listed = " ".join(map(language.spelling, self.answer.split())) if language else self.answer
        return listed if self.typed_as in ("", listed.lower()) else self.typed_as

    @property
    def term(self) -> str:
        """How its word is written out, with `_` for each tile."""
        return self.outline or TILE * self.length

    @property
    def safe_clue(self) -> str:
        """The clue for someone who may not see the answer."""
        language = languages().get(self.language, OTHER)
        return self.clue and with_gaps(self.clue, Term.of(self.spelling, language), language)

    @property
    def number(self) -> int | None:
        return daily_number(self.rules, self.day) if self.day else None

    @property
    def label(self) -> str:
        return f"#{self.rules.number_prefix}{self.number}" if self.day else f"#{self.key}"

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/p/{self.key}"


class Server(models.Model):
    """The one row of facts about this installation."""

    founded_at = models.DateTimeField(default=timezone.now, help_text="The archive reaches back to this day.")

    def __str__(self) -> str:
        return f"founded {self.founded_at:%Y-%m-%d}"
