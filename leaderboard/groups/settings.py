"""What a group's owner can set."""

from datetime import time
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from accounts.identity.names import clean_name
from accounts.identity.preferences import check_timezone
from accounts.models import Player, Receiver
from core.api import Body, TimeOfDay
from core.refusals import malformed
from game import editions
from game.rules.formats import FORMATS
from leaderboard.chat.services import KINDS, connect
from leaderboard.groups.posts import schedule_morning
from leaderboard.groups.queries import memberships_of, night_of, owners_of
from leaderboard.groups.records import crown, note_recent_days
from leaderboard.groups.services import owned, playing_days
from leaderboard.models import Group

Weekday = Annotated[int, Field(ge=1, le=7)]


class Night(Body):
    weekday: Weekday
    time: TimeOfDay
    format: str | None = None


class GroupChange(Body):
    """What is left out stays as it is. Only `chat_url` and `night` can be null."""

    name: str | None = None
    edition: str | None = None
    language: str | None = None
    timezone: str | None = None
    days: list[Weekday] | None = None
    is_class: Literal[True] | None = None
    chat_url: str | None = None
    posts: list[str] | None = None
    night: Night | None = None


def change_group(owner: Player, group_id: UUID, change: GroupChange, origin: str) -> Group:
    with owned(owner, group_id) as group:
        crown(group)
        game, clock, night = (group.edition, group.language), (group.zone, group.days, group.chat_id), night_of(group)
        _set_play(group, change)
        if change.is_class:
            group.memberships.filter(player__in=owners_of(group)).update(is_owner=True)
            group.is_class = True
        _set_chat(group, change, origin)
        if "night" in change.model_fields_set:
            _set_night(group, change.night)
        if night != night_of(group):
            group.night_due = night_of(group)
        if clock != (group.zone, group.days, group.chat_id):
            schedule_morning(group)
        group.save()
        if game != (group.edition, group.language):
            group.waiting_scores.all().delete()
            note_recent_days(group, [each.player for each in memberships_of(group)])
    return group


def resume_chat(owner: Player, group_id: UUID) -> None:
    with owned(owner, group_id) as group:
        Receiver.objects.filter(group=group).update(paused=False)


def _set_play(group: Group, change: GroupChange) -> None:
    if change.name is not None:
        group.name = clean_name(change.name, group.name)
    game = (change.edition or group.edition, change.language or group.language)
    if game != (group.edition, group.language):
        group.edition, group.language = editions.offered(*game).slug, game[1]
    if change.timezone is not None:
        check_timezone(change.timezone)
        group.zone = change.timezone
    if change.days is not None:
        group.days = playing_days(change.days)


def _set_chat(group: Group, change: GroupChange, origin: str) -> None:
    if change.posts is not None:
        if not set(change.posts) <= KINDS.keys():
            raise malformed()
        group.posts_off = [kind for kind in KINDS if kind not in change.posts]
    if "chat_url" in change.model_fields_set:
        connect(group, change.chat_url and change.chat_url.strip(), origin)


def _set_night(group: Group, night: Night | None) -> None:
    group.night_weekday, group.night_time = (night.weekday, time.fromisoformat(night.time)) if night else (None, None)
    if night and night.format is not None:
        if night.format not in FORMATS:
            raise malformed()
        group.night_format = night.format
