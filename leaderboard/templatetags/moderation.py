"""The parts of the admin's pages that draw on every app."""

from typing import Any

from django import template
from django.conf import settings
from django.db.models import QuerySet

from accounts.models import Player
from accounts.moderation.services import with_rude_names
from game.models import Room, Seat
from leaderboard.models import Group, Membership
from leaderboard.selectors.activity import recent_games, site_activity

register = template.Library()
register.simple_tag(site_activity)
register.simple_tag(recent_games)


@register.simple_tag
def memberships_of(group: Group) -> list[Membership]:
    """An admin sees the names as they are stored, and deactivated accounts after the others."""
    everyone = group.memberships.select_related("player__user")
    return sorted(everyone, key=lambda each: bool(each.player.user and not each.player.user.is_active))


_RECENT_ROOMS = 10


@register.filter
def edition_title(slug: str) -> Any:
    return settings.EDITION_TITLES[slug]


@register.simple_tag
def rude_player_count() -> int:
    return with_rude_names(Player.objects.all(), "-seen_at").count()


@register.simple_tag
def rude_group_count() -> int:
    return with_rude_names(Group.objects.all(), "-created_at").count()


@register.simple_tag
def groups_with(player: Player) -> QuerySet[Group]:
    return Group.objects.filter(memberships__player=player).order_by("name")


@register.simple_tag
def recent_seats(player: Player) -> QuerySet[Seat]:
    return player.seats.exclude(name="").select_related("room").order_by("-present_since")[:_RECENT_ROOMS]


@register.simple_tag
def people_in(room: Room) -> QuerySet[Seat]:
    return room.seats.filter(player__isnull=False).exclude(name="").order_by("gone", "present_since")
