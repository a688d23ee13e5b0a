from django.db import models


class JobClaim(models.Model):
    """When a job that one process runs for the whole installation is next due: see `core.scheduler`."""

    name = models.CharField(primary_key=True, max_length=80)
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
