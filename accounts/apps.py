from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        import_module("accounts.signin.sessions")
        import_module("accounts.notifications.data")
        import_module("accounts.moderation.admin")
        import_module("accounts.signin.usernames").allow_marks_in_usernames()
