"""How this app follows what happens to games and players. Each receiver runs in its sender's transaction."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils.translation import gettext as _, ngettext

from accounts.models import Player, Receiver
from accounts.signals import (
    guest_describing,
    merge_describing,
    name_reset,
    player_exporting,
    players_deleting,
    players_merged,
    players_merging,
)
from game import editions
from game.models import Entry, Game, Round
from game.signals import daily_counted, round_ended
from leaderboard.boards import services as boards
from leaderboard.groups import records, services as groups
from leaderboard.models import Group
from leaderboard.statistics import services as statistics
from leaderboard.statistics.queries import streaks_cut
from leaderboard.statistics.results import Variant

_SETTINGS_THAT_BOARDS_FOLLOW = {"user", "user_id", "public", "hidden", "count_streak", "timezone"}


@receiver(daily_counted)
def count_daily(game: Game, **kwargs: Any) -> None:
    if game.player_id and boards.recount_dailies(game.player_id, Variant(game.puzzle.rules, game.puzzle.language)):
        records.note_daily(game)


@receiver(round_ended)
def count_race(round: Round, entries: list[Entry], **kwargs: Any) -> None:
    winners = [entry.game.player_id for entry in entries if entry.rank == 1 and entry.game.player_id]
    if winners and len({entry.racer for entry in entries if not entry.bot}) > 1:
        boards.recount_races(winners, Variant(round.puzzle.rules, round.puzzle.language))


@receiver(post_save, sender=Player)
def follow_settings(instance: Player, created: bool, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    if not created and (update_fields is None or update_fields & _SETTINGS_THAT_BOARDS_FOLLOW):
        boards.recount_players([instance.id])


@receiver(post_save, sender=User)
def follow_activation(instance: User, created: bool, update_fields: frozenset[str] | None, **kwargs: Any) -> None:
    if not created and (update_fields is None or "is_active" in update_fields):
        boards.recount_players(list(Player.objects.filter(user=instance, public=True).values_list("id", flat=True)))


@receiver(guest_describing)
def describe_guest(guest: Player, **kwargs: Any) -> list[str]:
    phrases = [_("Statistics carried over from another game")] if guest.carried_over.exists() else []
    if count := guest.memberships.count():
        phrases.append(ngettext("A place in %(count)d group", "A place in %(count)d groups", count) % {"count": count})
    return phrases


@receiver(merge_describing)
def describe_merge(guest: Player, account: Player, **kwargs: Any) -> list[str]:
    text = _("The guest lost a daily in %(game)s. Adding it ends your streak of %(streak)d.")
    return [
        text % {"game": editions.title_in(*variant), "streak": streak}
        for variant, streak in streaks_cut(guest, account)
    ]


@receiver(players_merging)
def take_over_from_guest(guest: Player, account: Player, **kwargs: Any) -> None:
    """The recount waits for `players_merged`, which follows: a move too locks its game before its player."""
    statistics.merge_carried(guest, account)
    groups.merge_memberships(guest, account)


@receiver(players_merged)
def count_merged_games(account: Player, **kwargs: Any) -> None:
    boards.recount_players([account.id])
    for group in Group.objects.filter(memberships__player=account):
        records.note_recent_days(group, [account])


@receiver(name_reset)
def rename_in_final_tables(player: Player, **kwargs: Any) -> None:
    player.final_lines.update(name=player.name)


@receiver(post_delete, sender=Group)
def forget_chat(instance: Group, **kwargs: Any) -> None:
    Receiver.objects.filter(id__in=[instance.chat_id]).delete()


@receiver(players_deleting)
def leave_groups(player_ids: Collection[UUID], **kwargs: Any) -> None:
    groups.drop_deserted_groups(player_ids)


@receiver(player_exporting)
def export(player: Player, **kwargs: Any) -> dict[str, Any]:
    carried = ("edition", "language", "played", "won", "streak", "best_streak", "distribution", "joins_on")
    memberships = player.memberships.select_related("group")
    return {
        "carried_over": list(player.carried_over.values(*carried)),
        "groups": [
            {"name": each.group.name, "joined_at": each.joined_at, "nickname": each.nickname} for each in memberships
        ],
        "assignments_set": player.assignments_set.values("group__name", "pack__title", "starts", "due").iterator(),
        "group_tables": player.final_lines.values("table__group__name", "table__first", "rank").iterator(),
    }
