from typing import Any

from django.core.management.base import BaseCommand

from accounts.notifications.outbox import resume_all


class Command(BaseCommand):
    help = "Turns posts to chats and reminders back on after a restore. Do it only on the real site, never on a copy."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Resumed for {resume_all()} chats and browsers.")
