import uuid
from urllib.parse import urlsplit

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
    remind_at = models.CharField(
        max_length=5, blank=True, default="", db_default="", help_text="For the daily, such as 19:00. Blank is never."
    )
    reminders_off = models.JSONField(default=list, db_default=[], blank=True, help_text="Kinds other than the daily.")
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


class Receiver(models.Model):
    """Where messages go: a chat's webhook, or one browser's push subscription. Its address and keys are secrets."""

    class Problem(models.TextChoices):
        GONE = "gone", _("The chat says that this address no longer exists, so posts are off. Paste a new one.")
        REFUSED = "refused", _("The chat refused the last post. Check the address.")
        UNREACHABLE = "unreachable", _("The chat didn't answer, or was too busy. We try each post for a while.")

    address = models.TextField()
    origin = models.CharField(max_length=300, help_text="The site's, as it was reached when this was given.")
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="subscriptions")
    keys = models.JSONField(null=True, blank=True, help_text="A subscription's `p256dh` and `auth`.")
    digest = models.CharField(
        max_length=64, null=True, blank=True, unique=True, help_text="Of a subscription's address."
    )
    browser = models.UUIDField(null=True, blank=True, help_text="The guest id of the browser that subscribed.")
    language = models.CharField(max_length=8, blank=True, help_text="That browser's.")
    paused = models.BooleanField(default=False, help_text="It came with a backup, and nobody has asked to go on.")
    delivered_at = models.DateTimeField(null=True, blank=True)
    problem = models.CharField(max_length=12, choices=Problem, blank=True)

    def __str__(self) -> str:
        return self.host

    @property
    def host(self) -> str:
        return urlsplit(self.address).hostname or ""

    @property
    def is_on(self) -> bool:
        return not self.paused and self.problem != self.Problem.GONE

    def link(self, path: str) -> str:
        return str(settings.PUBLIC_ORIGIN or self.origin) + path


class Message(models.Model):
    """In the outbox until it is delivered, refused or stale."""

    receiver = models.ForeignKey(Receiver, models.CASCADE, related_name="messages")
    body = models.JSONField()
    due_at = models.DateTimeField(db_index=True, help_text="While it is being sent, when it is given up for lost.")
    stale_at = models.DateTimeField()
    tries = models.PositiveSmallIntegerField(default=0)
    claim = models.UUIDField(null=True, blank=True, help_text="Of the latest try.")

    def __str__(self) -> str:
        return f"message {self.pk}"


class PushKey(models.Model):
    """The one row with the site's private VAPID key."""

    pem = models.TextField()

    def __str__(self) -> str:
        return "The site's push key"


class MoveCode(models.Model):
    """Lets another browser go on as this guest. It works once, and only for a few minutes."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    code = models.CharField(max_length=12, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"move code {self.pk}"
