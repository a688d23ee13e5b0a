from typing import Any

from django.core.signing import Signer
from django.db import migrations


class Reader(Signer):
    """Reads a session without its key, which is not yet in force while a backup is being restored."""

    def unsign(self, signed_value: str) -> str:
        return signed_value.split(self.sep)[0]


def forget_copies(apps: Any, schema_editor: Any) -> None:
    """allauth's copies of email addresses outlived corrections, and sessions outlived their accounts."""
    apps.get_model("account", "EmailAddress").objects.all().delete()
    users = {str(each) for each in apps.get_model("auth", "User").objects.values_list("id", flat=True)}
    for session in list(apps.get_model("sessions", "Session").objects.all()):
        holder = Reader().unsign_object(session.session_data).get("_auth_user_id")
        if holder and holder not in users:
            session.delete()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_wrong_tries"),
        ("account", "0009_emailaddress_unique_primary_email"),
        ("sessions", "0001_initial"),
    ]

    operations = [migrations.RunPython(forget_copies, migrations.RunPython.noop)]
