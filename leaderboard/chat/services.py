"""Connecting a group's chat, and posting to it."""

from collections.abc import Callable, Iterable
from datetime import timedelta

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _, gettext_lazy

from accounts.models import Receiver
from accounts.notifications import hosts
from accounts.notifications.outbox import enqueue
from leaderboard.chat.payloads import PAYLOADS, Post, inert
from leaderboard.models import Group

KINDS = {
    "scores": gettext_lazy("Scores, as members finish"),
    "mornings": gettext_lazy("Yesterday's table, each morning"),
    "nights": gettext_lazy("Race night"),
    "homework": gettext_lazy("Homework"),
}
LIFETIME = timedelta(hours=1)


def connect(group: Group, address: str | None, origin: str) -> None:
    """For a locked group, which the caller then saves. None disconnects it."""
    if address is not None:
        hosts.check_address(address, hosts.CHATS)
    Receiver.objects.filter(id__in=[group.chat_id]).delete()
    group.chat = None if address is None else Receiver.objects.create(address=address, origin=origin)
    hello = gettext_lazy("👋 Hello! I'm %(site)s, and I'll post news of %(group)s here. Come and play:")
    post(
        group,
        "hello",
        lambda: [hello % {"site": settings.SITE_NAME, "group": inert(group.name)}],
        group.invitation_path,
    )


def post(
    group: Group, kind: str, compose: Callable[[], Iterable[str]], path: str, lifetime: timedelta = LIFETIME
) -> None:
    """`compose` is called in the group's language, and gives ever shorter texts. The first that fits is posted."""
    if not (group.chat and group.posts(kind) and (service := hosts.service_at(group.chat.address, hosts.CHATS))):
        return
    with translation.override(group.language if group.language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE):
        versions = (Post(text, group.chat.link(path), _("Play")) for text in compose())
        fitting = next(each for each in versions if each.fits)
    enqueue([(group.chat, PAYLOADS[service](fitting))], lifetime)
