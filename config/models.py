import re
import secrets
import uuid
from datetime import datetime, timedelta

from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

TOKEN = re.compile(r"[0-9a-f]{32}")


class Submission(models.Model):
    """A form that is being acted on, or has just been. It lasts for seconds: see `config.http.double_submissions`."""

    digest = models.CharField(primary_key=True, max_length=64, help_text="Of who sent what to where.")
    browser = models.CharField(max_length=64, help_text="A digest of the guest cookie.")
    changed_at = models.DateTimeField(default=timezone.now)
    response = models.JSONField(null=True, blank=True, help_text="Null until the form has been acted on.")

    def __str__(self) -> str:
        return self.digest


class AdminKey(models.Model):
    """Behind the link that makes the first admin, until there is one. A single row: see `config.access.first_admin`."""

    seed = models.CharField(max_length=64, help_text="The link is made from this and the secret key.")

    def __str__(self) -> str:
        return "The first admin's key"


class Branding(models.Model):
    """The one row of what an admin has chosen. The logo is in it, so that backups and every machine have it."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    revision = models.UUIDField(default=uuid.uuid4, editable=False)
    welcome = models.CharField(
        _("welcome line"),
        max_length=200,
        blank=True,
        help_text=_("On the home page and at the door, so outsiders see it."),
    )
    contact = models.CharField(
        _("contact"),
        max_length=200,
        blank=True,
        help_text=_("Who runs the site: a name, an email address or a link. Outsiders see it."),
    )
    accent = models.CharField(
        _("accent colour"),
        max_length=7,
        blank=True,
        validators=[RegexValidator(r"^#[0-9a-fA-F]{6}\Z", _("Give a colour such as #0b6bb5."))],
        help_text=_("It is made darker or lighter wherever text would be hard to read."),
    )
    logo = models.BinaryField(default=b"")
    icon = models.BinaryField(default=b"")

    class Meta:
        verbose_name = verbose_name_plural = _("look and contact")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_branding")]

    def __str__(self) -> str:
        return str(_("This site"))


def new_token() -> str:
    return secrets.token_hex(16)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    """A link that makes accounts while sign-up is closed. It does not record whose."""

    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    note = models.CharField(_("who it's for"), max_length=100, help_text=_("Such as “Class 7B”. Only admins see it."))
    places = models.PositiveSmallIntegerField(
        _("places left"), default=1, help_text=_("How many accounts it can make.")
    )
    expires_at = models.DateTimeField(_("expires"), default=in_two_weeks)

    class Meta:
        verbose_name, verbose_name_plural = _("invitation"), _("invitations")

    def __str__(self) -> str:
        return self.note


class SecretKey(models.Model):
    """The one row by which the database knows its secret key: see `config.operations.keys`."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    fingerprint = models.CharField(max_length=64, help_text="A digest, from which the key cannot be worked out.")
    earlier = models.JSONField(default=dict, help_text="Each key that it has had, with when that was replaced.")

    def __str__(self) -> str:
        return "The secret key"


class ProxyFault(models.Model):
    """When a request last showed one kind of mistake in a proxy's settings: see `config.http.proxy_faults`."""

    kind = models.CharField(primary_key=True, max_length=20)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.kind
