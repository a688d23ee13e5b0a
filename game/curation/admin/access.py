"""Who gets into the admin."""

from typing import Any

from django.contrib.auth.models import Group, User
from django.db.models.signals import m2m_changed
from django.dispatch import receiver

CURATORS = "Curators"


@receiver(m2m_changed, sender=User.groups.through)
def let_curators_in(instance: User | Group, action: str, pk_set: set[int] | None, **details: Any) -> None:
    """The admin admits only staff, and joining the group should be all that it takes."""
    if action == "post_add":
        joined = User.objects.filter(pk__in=[instance.pk] if isinstance(instance, User) else pk_set or [])
        if joined.filter(groups__name=CURATORS).update(is_staff=True) and isinstance(instance, User):
            instance.is_staff = True
