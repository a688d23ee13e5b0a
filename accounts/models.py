import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone as clock
from django.utils.translation import gettext_lazy as _

MAX_NAME_LENGTH = 40


class Theme(models.TextChoices):
    SYSTEM = "system", _("Same as device")
    LIGHT = "light", _("Light")
    DARK = "dark", _("Dark")


class Player(models.Model):
    """A guest, whose id is in their cookie, or the player behind an account, whose id is in none."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    created_at = models.DateTimeField(default=clock.now)
    seen_at = models.DateTimeField(default=clock.now, help_text="Kept to the nearest day.")

    timezone = models.CharField(max_length=64, default="UTC")
    language = models.CharField(max_length=8, blank=True, help_text="Blank follows the browser.")
    puzzle_languages = models.JSONField(
        default=dict, db_default={}, blank=True, help_text="By edition, the one last chosen."
    )
    theme = models.CharField(max_length=8, choices=Theme, default=Theme.SYSTEM)
    high_contrast = models.BooleanField(default=False)
    tile_marks = models.BooleanField(default=False)
    hard = models.BooleanField(default=False)
    count_streak = models.JSONField(default=dict, blank=True, help_text="By edition, where it was chosen.")
    days_off = models.JSONField(default=dict, db_default={}, blank=True, help_text="By edition, as ISO weekdays.")
    public = models.BooleanField(default=False, help_text="Has agreed to appear on public boards.")
    hidden = models.BooleanField(default=False, help_text="Kept off the boards by an admin.")
    name_held = models.BooleanField(default=False, db_default=False, help_text="An admin has reset it, and it stays.")

    def __str__(self) -> str:
        return self.name or str(self.id)

    @property
    def interface_language(self) -> str:
        """Their choice, while the site offers it."""
        return self.language if self.language in dict(settings.LANGUAGES) else ""


class WrongTry(models.Model):
    """A wrong password or passphrase, or one that is being checked, as counted against one quota."""

    quota = models.CharField(max_length=64, db_index=True, help_text="A keyed digest, which names nobody.")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.quota
