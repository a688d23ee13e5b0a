"""A pupil's place in a class. Several players share it, one for each device, and their other games stay their own."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.identity.names import clean_name
from accounts.identity.preferences import remember
from accounts.models import Player
from accounts.signals import players_deleting
from core.refusals import Refusal, not_found
from game.models import Game
from leaderboard.boards.services import recount_players
from leaderboard.groups.services import admit, device_leaving, locked, owned
from leaderboard.homework.queries import begun_games, place_of
from leaderboard.homework.services import hand_over, recount
from leaderboard.models import Assignment, Membership, new_invitation

MOST_DEVICES = 200


def rename(owner: Player, group_id: UUID, membership_id: int, name: str) -> None:
    with owned(owner, group_id) as group:
        group.memberships.filter(id=membership_id).update(nickname=clean_name(name) if name.strip() else "")


def merge(owner: Player, group_id: UUID, kept_id: int, other_id: int) -> None:
    """The other entry becomes a further device of the one that is kept."""
    with _pupil(owner, group_id, kept_id) as kept:
        other = kept.group.memberships.ranked().exclude(id=kept.id).filter(id=other_id).first()
        if other is None:
            raise not_found()
        other.devices.update(same_as=kept)
        other.same_as, other.link, other.homework = kept, None, {}
        other.save(update_fields=["same_as", "link", "homework"])
        recount(kept)


def replace_link(owner: Player, group_id: UUID, membership_id: int) -> None:
    """If the place had a link, its further devices are put out, in case one is a stranger's. Their work stays."""
    with _pupil(owner, group_id, membership_id) as place:
        devices = list(place.devices.all()) if place.link else []
        for device in devices:
            keep_work_of(device)
            device.delete()
        recount_players([device.player_id for device in devices])
        place.link = new_invitation()
        place.save(update_fields=["link"])


def linked_place(link: str) -> Membership:
    if place := Membership.objects.select_related("group", "player").filter(link=link).first():
        return place
    raise not_found()


def enter_place(player: Player, link: str) -> Membership:
    with locked(memberships__link=link) as group:
        place, own = linked_place(link), place_of(player.id, group)
        if own and own != place:
            raise Refusal(
                "invalid", _("This browser is someone else in this class. Open the link in a private window.")
            )
        if own is None:
            # Computers that forget their cookies leave a device behind at each visit.
            for oldest in place.devices.order_by("-id")[MOST_DEVICES - 1 :]:
                keep_work_of(oldest)
                oldest.delete()
            admit(group, player, same_as=place)
            remember(player, name=player.name or place.nickname or place.player.name)
    return place


@receiver(device_leaving)
def keep_work_of(membership: Membership, **signal: Any) -> None:
    """Give the pupil's own player those of this device's games that count."""
    if place := membership.same_as:
        packs = Assignment.objects.filter(group=place.group_id).values("pack")
        games = begun_games([place.player_id, membership.player_id]).filter(puzzle__pack__in=packs)
        counting: dict[int, Game] = {game.puzzle_id: game for game in games}
        for game in counting.values():
            if game.player_id == membership.player_id:
                hand_over(game, place.player_id)


@receiver(players_deleting)
def pass_places_on(player_ids: list[UUID], **signal: Any) -> None:
    """A place outlives the player who first had it, such as a guest whose cookie is long lost."""
    for going in Membership.objects.filter(player__in=player_ids, group__is_class=True).order_by("-id"):
        place = Membership.objects.filter(id__in=[going.same_as_id]).first()
        if heir := going.devices.exclude(player__in=player_ids).last():
            going.devices.exclude(id=heir.id).update(same_as=heir)
            heir.same_as, heir.nickname, heir.joined_at = None, going.nickname or heir.player.name, going.joined_at
            heir.save()
        Membership.objects.filter(id=going.id).delete()
        if remaining := heir or place:
            recount(remaining)


@contextmanager
def _pupil(owner: Player, group_id: UUID, membership_id: int) -> Iterator[Membership]:
    with owned(owner, group_id) as group:
        place = group.memberships.ranked().filter(id=membership_id).first()
        if not (place and group.is_class):
            raise not_found()
        yield place
