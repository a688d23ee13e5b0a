"""The admin's names, and those of Django's own strings that the project's catalogues must supply."""

from django.apps import apps
from django.utils.translation import gettext_noop, pgettext_lazy

apps.get_app_config("game").verbose_name = pgettext_lazy("section of the admin", "Game")

# Django has no Czech for these.
gettext_noop("Model name")
gettext_noop("Add link")
gettext_noop("Change or view list link")
gettext_noop("Error:")
# Translators: Django fills in a plural that does not agree with the number, so keep the two apart.
gettext_noop("Select all %(total_count)s %(module_name)s")
