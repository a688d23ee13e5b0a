"""Making, joining and running a group. Every change to one locks its row first."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

from accounts.identity.names import clean_name
from accounts.models import Player
from core.refusals import Refusal, not_found
from game.models import Room
from game.puzzles.services import todays_puzzle
from game.rooms.services import create_room
from leaderboard.boards.services import recount_players
from leaderboard.groups.queries import MOST_OWNERS, open_room_of, owners_of
from leaderboard.groups.records import crown, note_recent_days
from leaderboard.models import FinalLine, Group, Membership, every_day, new_invitation
from leaderboard.statistics.results import Variant

# As many as one room can race.
MAX_MEMBERS = 100
MAX_GROUPS = 20

# Each with `membership`, in the transaction that adds it or that takes a pupil's further device away.
member_admitted, device_leaving = Signal(), Signal()


@transaction.atomic
def create_group(
    player: Player, name: str, variant: Variant, days: Collection[int] | None = None, *, is_class: bool = False
) -> Group:
    game = {"edition": variant.edition.slug, "language": variant.language}
    group = Group.objects.create(
        name=clean_name(name), zone=player.timezone, days=playing_days(days), is_class=is_class, **game
    )
    admit(group, player, is_owner=True)
    return group


def join_group(player: Player, invitation: str) -> Group:
    with locked(invitation=invitation) as group:
        if not group.memberships.filter(player=player).exists():
            admit(group, player)
    return group


def leave_group(player: Player, group_id: UUID) -> None:
    with locked(id=group_id, memberships__player=player.id) as group:
        if group.is_class and owners_of(group) == [player.id] and group.memberships.ranked().exists():
            raise Refusal("invalid", _("A class doesn't pass to a pupil. Add another owner first, or delete it."))
        crown(group)
        leaving = group.memberships.get(player=player)
        if leaving.same_as_id:
            device_leaving.send(Membership, membership=leaving)
        _dismiss([leaving])
        if not group.memberships.exists():
            group.delete()


def playing_days(days: Collection[int] | None) -> list[int]:
    """None is all seven."""
    if days is not None and not (days and set(days) <= set(every_day())):
        raise Refusal("invalid", _("Pick at least one playing day."))
    return sorted(set(days or every_day()))


def replace_invitation(owner: Player, group_id: UUID) -> None:
    with owned(owner, group_id) as group:
        group.invitation = new_invitation()
        group.save(update_fields=["invitation"])


def remove_member(owner: Player, group_id: UUID, membership_id: int) -> None:
    """Someone who has already gone is no error."""
    with owned(owner, group_id) as group:
        crown(group)
        _dismiss(list(group.memberships.filter(id=membership_id).exclude(player=owner)))


def delete_group(owner: Player, group_id: UUID) -> None:
    with owned(owner, group_id) as group:
        _disband(group)


def close_invitation(group_id: UUID) -> None:
    """For an admin. Nobody more can join by the link that has gone round."""
    Group.objects.filter(id=group_id).update(invitation=new_invitation())


def disband_group(group_id: UUID) -> None:
    """For an admin. One that has already gone is no error."""
    with suppress(Refusal), locked(id=group_id) as group:
        _disband(group)


def open_group_room(player: Player, group_id: UUID, variant: Variant, source: Room.Source) -> Room:
    """Two members who press the button together land in one room."""
    puzzle = todays_puzzle(player, *variant) if source == Room.Source.DAILY else None
    with locked(id=group_id, memberships__player=player.id) as group:
        return open_room_of(group) or adopt_room(group, create_room(player, *variant, source, puzzle, paced=True))


def adopt_room(group: Group, room: Room, night_at: datetime | None = None) -> Room:
    """Make a new room the locked group's own."""
    group.room, room.of_group = room, True
    room.save(update_fields=["of_group"])
    group.save(update_fields=["room"])
    group.rooms.create(room=room, night_at=night_at)
    return room


def add_owner(owner: Player, group_id: UUID, membership_id: int) -> None:
    with owned(owner, group_id) as group:
        if len(owners_of(group)) >= MOST_OWNERS:
            raise Refusal("invalid", _("A group can have up to %(most)d owners."), {"most": MOST_OWNERS})
        crown(group)
        chosen = group.memberships.active().filter(Q(id=membership_id) | Q(player=owner))
        # A pupil's link must not lead to a teacher's place.
        _dismiss(list(group.memberships.filter(same_as__in=chosen)))
        chosen.update(is_owner=True, link=None)


def merge_memberships(guest: Player, account: Player) -> None:
    """Where both are members the older place stays, and takes over what the other had."""
    kept: dict[UUID, Membership] = {}
    for each in Membership.objects.filter(player__in=[guest, account]).order_by(
        F("same_as").asc(nulls_first=True), "id"
    ):
        if (first := kept.setdefault(each.group_id, each)) is not each:
            each.devices.update(same_as=first.same_as_id or first.id)
            each.delete()
            first.is_owner, first.nickname = first.is_owner or each.is_owner, first.nickname or each.nickname
            first.link = None if first.is_owner else first.link or each.link
            first.save(update_fields=["is_owner", "nickname", "link"])
    guest.assignments_set.update(setter=account)
    guest.memberships.update(player=account)
    guest.final_lines.update(player=account)
    account.group_races_won.add(*guest.group_races_won.all())


def drop_deserted_groups(leaving: Collection[UUID]) -> None:
    theirs = Membership.objects.filter(player__in=leaving).values("group")
    # A class does not pass to a pupil.
    heirs = Membership.objects.filter(Q(is_owner=True) | Q(group__is_class=False), group__in=theirs)
    staying = heirs.exclude(player__in=leaving).values("group")
    Group.objects.filter(id__in=theirs).exclude(id__in=staying).delete()
    for group in Group.objects.filter(id__in=theirs).select_for_update(no_key=True).order_by("id"):
        crown(group)
    FinalLine.objects.filter(player__in=leaving).update(name="")


def admit(group: Group, player: Player, *, is_owner: bool = False, same_as: Membership | None = None) -> None:
    """For a locked group."""
    if not same_as and group.memberships.ranked().count() >= MAX_MEMBERS:
        raise Refusal("invalid", _("This group is full: it has %(most)d members."), {"most": MAX_MEMBERS})
    if player.memberships.count() >= MAX_GROUPS:
        raise Refusal("invalid", _("You're in %(most)d groups already. Leave one first."), {"most": MAX_GROUPS})
    membership = group.memberships.create(player=player, is_owner=is_owner, same_as=same_as)
    member_admitted.send(Membership, membership=membership)
    note_recent_days(group, [player])
    recount_players([player.id])


def _disband(group: Group) -> None:
    _dismiss(list(group.memberships.all()))
    group.delete()


def _dismiss(memberships: list[Membership]) -> None:
    gone = Membership.objects.filter(Q(id__in=[each.id for each in memberships]) | Q(same_as__in=memberships))
    player_ids = list(gone.values_list("player", flat=True))
    gone.delete()
    recount_players(player_ids)


@contextmanager
def locked(**lookup: object) -> Iterator[Group]:
    with transaction.atomic():
        group = Group.objects.select_for_update(no_key=True, of=["self"]).filter(**lookup).first()
        if group is None:
            raise not_found()
        yield group


@contextmanager
def owned(player: Player, group_id: UUID) -> Iterator[Group]:
    with locked(id=group_id, memberships__player=player.id) as group:
        check_owner(player, group)
        yield group


def check_owner(player: Player, group: Group) -> None:
    if player.id not in owners_of(group):
        raise Refusal("forbidden", _("Only the group's owner can do that."))
