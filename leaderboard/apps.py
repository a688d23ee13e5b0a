from importlib import import_module

from django.apps import AppConfig


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        for module in (
            "receivers",
            "groups.admin",
            "nights.services",
            "reminders.services",
            "homework.pupils",
            "homework.admin",
        ):
            import_module(f"leaderboard.{module}")
