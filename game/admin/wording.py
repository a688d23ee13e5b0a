"""The admin's names, and those of Django's own strings that the project's catalogues must supply."""

from django.apps import apps
from django.contrib import admin
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

admin.site.site_header = admin.site.site_title = gettext_lazy("Wordrace admin")
apps.get_app_config("game").verbose_name = pgettext_lazy("section of the admin", "Game")

# Django has no Czech for these.
gettext_noop("Model name")
gettext_noop("Add link")
gettext_noop("Change or view list link")
gettext_noop("Error:")
# Translators: Django fills in a plural that does not agree with the number, so keep the two apart.
gettext_noop("Select all %(total_count)s %(module_name)s")
