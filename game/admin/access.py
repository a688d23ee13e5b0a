"""Who gets into the admin."""

from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.db.models.signals import m2m_changed
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

CURATORS = "Curators"


@receiver(m2m_changed, sender=User.groups.through)
def let_curators_in(instance: User | Group, action: str, pk_set: set[int] | None, **details: Any) -> None:
    """The admin admits only staff, and joining the group should be all that it takes."""
    if action == "post_add":
        joined = User.objects.filter(pk__in=[instance.pk] if isinstance(instance, User) else pk_set or [])
        if joined.filter(groups__name=CURATORS).update(is_staff=True) and isinstance(instance, User):
            instance.is_staff = True


admin.site.site_header = admin.site.site_title = _("Wordrace admin")
apps.get_app_config("game").verbose_name = pgettext_lazy("section of the admin", "Game")
