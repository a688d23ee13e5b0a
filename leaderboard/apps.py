from importlib import import_module

from django.apps import AppConfig


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        import_module("leaderboard.receivers")
        import_module("leaderboard.groups.admin")
