from typing import NotRequired, TypedDict

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.rules.packs import LONGEST_TITLE


class PackWord(TypedDict):
    word: str
    # Where that is not how it stands on the board, as with “la mesa”.
    spelling: NotRequired[str]
    clue: str
    # The name of its puzzle, which is stored at first need. An edit that would change that puzzle gives a new name.
    puzzle: str


class Pack(models.Model):
    """A player's own words, in order."""

    key = models.CharField(max_length=40, unique=True)
    # Null for the copy that an assignment keeps. Nobody can edit that, and its puzzles stay sealed.
    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="packs", verbose_name=_("owner"))
    title = models.CharField(_("title"), max_length=LONGEST_TITLE)
    language = models.CharField(_("language"), max_length=8)
    words = models.JSONField(default=list)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("pack")
        verbose_name_plural = _("packs")

    def __str__(self) -> str:
        return self.title

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/pack/{self.key}"

    @property
    def lines(self) -> list[tuple[str, str]]:
        """Each word as its owner spelled it, and its clue."""
        return [(each.get("spelling", each["word"]), each["clue"]) for each in self.words]

    @property
    def answers(self) -> list[str]:
        return [each["word"] for each in self.words]
