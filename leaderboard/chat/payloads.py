"""A post as each service wants it."""

import html
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from accounts.notifications.hosts import OWN

# Discord takes 2,000 characters, and the others more. Counted as JavaScript counts them, where an emoji is two.
LONGEST_POST = 2000
# Their full-width twins read the same, and mean nothing to any chat.
_INERT = {ord(sign): ord(sign) + 0xFEE0 for sign in "@#<>*_~`|[]\\:/&$"}


class Post(NamedTuple):
    text: str
    link: str
    # For a service that shows the link as a button.
    label: str

    @property
    def whole(self) -> str:
        return f"{self.text}\n{self.link}"

    @property
    def fits(self) -> bool:
        return len(self.whole.encode("utf-16-le")) // 2 <= LONGEST_POST


def inert(name: str) -> str:
    """Return what a player typed so that it can mention, link or format nothing. A dot alone could make an address."""
    return re.sub(r"[.。](?=\S)", "․", name.translate(_INERT))


def _text(post: Post) -> dict[str, Any]:
    return {"text": post.whole}


def _slack(post: Post) -> dict[str, Any]:
    return {"text": html.escape(post.whole, quote=False), "unfurl_links": False}


def _discord(post: Post) -> dict[str, Any]:
    suppress_embeds = 4
    return {"content": post.whole, "allowed_mentions": {"parse": []}, "flags": suppress_embeds}


def _teams(post: Post) -> dict[str, Any]:
    """A text run, unlike a text block, is not read as Markdown."""
    lines = [
        {"type": "RichTextBlock", "spacing": "None", "inlines": [{"type": "TextRun", "text": line or " "}]}
        for line in post.text.split("\n")
    ]
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": lines,
        "actions": [{"type": "Action.OpenUrl", "title": post.label, "url": post.link}],
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "contentUrl": None, "content": card}
    return {"type": "message", "attachments": [attachment]}


PAYLOADS: dict[str, Callable[[Post], dict[str, Any]]] = {
    "slack": _slack,
    "discord": _discord,
    "teams": _teams,
    "google": _text,
    OWN: _text,
}
