from importlib import import_module

from django.apps import AppConfig

# These register receivers or admin pages. Receivers run in this order, which is the order of the locks.
_SELF_REGISTERING = [
    *("data.merging", "data.forgetting", "data.exporting", "packs.data", "curation.data", "matches.data"),
    *("duels.data", "duels.services", "duels.reminders", "ghosts.services"),
    *("words.names", "rooms.presence", "realtime.broadcast.hub", "rooms.admin", "packs.admin"),
    *(f"curation.admin.{page}" for page in ("answers", "calendar", "guesses", "history", "refused_guesses", "reports")),
]


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        for module in _SELF_REGISTERING:
            import_module(f"game.{module}")
