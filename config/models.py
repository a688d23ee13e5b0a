from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that is being acted on, or has just been. It lasts for seconds: see `config.repeats`."""

    digest = models.CharField(primary_key=True, max_length=64, help_text="Of who sent what to where.")
    browser = models.CharField(max_length=64, help_text="A digest of the guest cookie.")
    changed_at = models.DateTimeField(default=timezone.now)
    response = models.JSONField(null=True, blank=True, help_text="Null until the form has been acted on.")

    def __str__(self) -> str:
        return self.digest


class AdminKey(models.Model):
    """Behind the link that makes the first admin, until there is one. A single row: see `config.first_admin`."""

    seed = models.CharField(max_length=64, help_text="The link is made from this and the secret key.")

    def __str__(self) -> str:
        return "The first admin's key"
