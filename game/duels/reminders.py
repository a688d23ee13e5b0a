"""Telling a player that a duel is waiting for them, or is over."""

from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.notifications.push import Notification, notify
from game import signals
from game.duels.queries import with_scores
from game.models import Duel

_LIFETIME = timedelta(hours=12)


@receiver(signals.duel_moved)
def tell(duel: Duel, player: Player, **signal: Any) -> None:
    def compose(reader: Player) -> Notification:
        [news] = with_scores(reader, [duel])
        titles = {
            None: _("Your move against %(name)s"),
            "won": _("You beat %(name)s"),
            "lost": _("%(name)s won your duel"),
            "drawn": _("You drew with %(name)s"),
        }
        title = titles[news.result] % {"name": news.rival.name if news.rival else ""}
        body = _("All your duels: %(won)s won, %(lost)s lost, %(drawn)s drawn") % news.score._asdict()
        return Notification(title, body, duel.path if duel.outcome else reverse("duel-play", args=[duel.id]))

    notify([player.id], "duels", compose, _LIFETIME)
