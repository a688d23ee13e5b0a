"""Setting homework, opening its words, and keeping each place's progress true."""

from collections import defaultdict
from datetime import UTC, date, datetime, time
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.signals import players_merged
from core.refusals import Refusal, malformed
from game import refusals, signals
from game.models import Game, Pack, Puzzle
from game.packs.services import delete_packs, puzzles_of, sealed_copy
from leaderboard.groups.services import member_admitted, owned
from leaderboard.homework import notices
from leaderboard.homework.queries import (
    assignments,
    begun_games,
    open_to,
    own_games,
    place_of,
    players_at,
    progress_of,
    today_in,
)
from leaderboard.models import Assignment, Membership

MOST_ASSIGNMENTS = 200
_MOST_DAYS_AHEAD = 730


def set_assignment(
    owner: Player, group_id: UUID, pack: Pack, *, due: date | None, starts: date | None, daily: bool
) -> Assignment:
    with owned(owner, group_id) as group:
        if group.assignments.count() >= MOST_ASSIGNMENTS:
            text = _("A group can have up to %(most)d assignments. Delete one to make room.")
            raise Refusal("invalid", text, {"most": MOST_ASSIGNMENTS})
        today = today_in(group)
        if any(day and abs((day - today).days) > _MOST_DAYS_AHEAD for day in (starts, due)):
            raise Refusal("invalid", _("Pick a day within two years of today."))
        facts = {"starts": starts or today, "due": due, "weekdays": group.days if daily else None}
        assignment = Assignment(group=group, setter=owner, pack=sealed_copy(pack), **facts)
        # Without a first day, a due day in the past is taken as it is, and all work is late.
        if starts or daily:
            _check_due(assignment)
        assignment.save()
        notices.begin(assignment)
    return assignment


def change_due_day(owner: Player, assignment: Assignment, due: date | None) -> None:
    with owned(owner, assignment.group_id):
        assignment.due = due
        _check_due(assignment)
        notices.schedule(assignment)
        assignment.save(update_fields=["due", "notice_due"])


def delete_assignment(owner: Player, assignment: Assignment) -> None:
    with owned(owner, assignment.group_id):
        assignment.delete()


def _check_due(assignment: Assignment) -> None:
    if assignment.due and assignment.due < assignment.days[-1]:
        raise Refusal("invalid", _("It can't be due before its last word opens."))


def next_word(assignment: Assignment, games: dict[str, Game], word: int | None) -> int:
    """Return the place, from 0, of that word or else of the first unfinished one, if it can be played now."""
    left = [place for place, each in enumerate(assignment.pack.answers) if not (each in games and games[each].finished)]
    if word is not None and not 1 <= word <= len(assignment.days):
        raise malformed()
    if not (wanted := left if word is None else [place for place in left if place == word - 1]):
        raise Refusal("finished", _("You've played every word in this pack"))
    if (day := assignment.days[wanted[0]]) > today_in(assignment.group):
        raise refusals.not_open(datetime.combine(day, time(), assignment.group.clock).astimezone(UTC))
    return wanted[0]


@receiver(signals.assignment_opening)
def open_word(player: Player, key: str, word: int | None, **signal: Any) -> Puzzle:
    assignment = open_to(player, key)
    games = own_games(assignment, player)
    [puzzle] = puzzles_of(assignment.pack, [assignment.pack.words[next_word(assignment, games, word)]])
    if (begun := games.get(puzzle.answer)) and begun.player_id != player.id:
        hand_over(begun, player.id)
    return puzzle


@transaction.atomic
def hand_over(game: Game, player_id: UUID) -> None:
    """Give a game to another of its pupil's devices, in place of any that this has on the word."""
    Game.objects.filter(player=player_id, puzzle=game.puzzle_id, duplicate=False).revise(duplicate=True)
    Game.objects.filter(id=game.id).revise(player=player_id)


def recount(place: Membership, only: Assignment | None = None) -> None:
    """In a transaction. Two recounts of one place take turns, so the later one sees the earlier one's game."""
    place = Membership.objects.select_for_update(no_key=True).get(id=place.id)
    counted = {each.pack_id: each for each in ([only] if only else assignments().filter(group=place.group_id))}
    games: dict[int | None, dict[str, Game]] = defaultdict(dict)
    for game in begun_games(players_at(place)).filter(puzzle__pack__in=counted) if counted else ():
        games[game.puzzle.pack_id][game.puzzle.answer] = game
    fresh = {each.key: progress_of(each, games[pack]) for pack, each in counted.items() if pack in games}
    place.homework = (place.homework if only else {}) | fresh
    place.save(update_fields=["homework"])


@receiver(signals.homework_moved)
def count_move(game: Game, **signal: Any) -> None:
    for assignment in assignments().filter(pack__in=[game.puzzle.pack_id]):
        if place := place_of(game.player_id, assignment.group):
            recount(place, assignment)


@receiver(member_admitted)
def count_earlier_work(membership: Membership, **signal: Any) -> None:
    if membership.group.assignments.exists():
        recount(membership.same_as or membership)


@receiver(players_merged)
def count_merged_work(account: Player, **signal: Any) -> None:
    for membership in account.memberships.order_by("id"):
        count_earlier_work(membership)


@receiver(post_delete, sender=Assignment)
def delete_copy(instance: Assignment, origin: Any, **signal: Any) -> None:
    if getattr(origin, "model", type(origin)) is not Pack:
        delete_packs(Pack.objects.filter(id=instance.pack_id))
