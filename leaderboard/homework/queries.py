"""Assignments, and how far each place in a group has got with them."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from core.refusals import not_found
from game.models import Game
from game.packs.reports import Attempt, PlayReport, lines_of, report_of
from leaderboard.groups.queries import memberships_of, owners_of
from leaderboard.models import Assignment, Group, Membership

NOT_STARTED, BEGUN, DONE, LATE = "not_started", "begun", "done", "late"
# How long unfinished homework stays on the home page after its due day, or after its last word if it has none.
_LINGERS = timedelta(days=14)
_MOST_DUE = 4


class Progress(NamedTuple):
    """As a membership stores it."""

    finished: int
    # In ISO form, and blank until every word is finished.
    done_on: str

    def status(self, due: date | None) -> str:
        return BEGUN if not self.done_on else LATE if due and self.done_on > due.isoformat() else DONE


class Due(NamedTuple):
    assignment: Assignment
    finished: int
    today: date

    @property
    def is_overdue(self) -> bool:
        return self.assignment.due is not None and self.assignment.due < self.today


def assignments() -> QuerySet[Assignment]:
    return Assignment.objects.select_related("group", "pack")


def today_in(group: Group) -> date:
    return timezone.now().astimezone(group.clock).date()


def open_to(player: Player, key: str) -> Assignment:
    """To someone outside its group, one that is not featured looks the same as none."""
    allowed = Q(group__in=Membership.objects.filter(player=player.id).values("group")) | Q(featured=True)
    if found := assignments().filter(allowed, pack__key=key if key.isalnum() else "").first():
        return found
    raise not_found()


def owned_by(player: Player, key: str) -> Assignment:
    found = open_to(player, key)
    if player.id not in owners_of(found.group):
        raise not_found()
    return found


def place_of(player_id: UUID | None, group: Group) -> Membership | None:
    """For a pupil's further device, that is the pupil's."""
    own = group.memberships.filter(player__in=[player_id]).select_related("same_as").first()
    return own and (own.same_as or own)


def players_at(place: Membership) -> list[UUID]:
    return [place.player_id, *place.devices.values_list("player", flat=True)]


def own_games(assignment: Assignment, player: Player) -> dict[str, Game]:
    """By word, on any of the player's devices."""
    place = place_of(player.id, assignment.group)
    games = begun_games(players_at(place) if place else [player.id]).filter(puzzle__pack=assignment.pack_id)
    return {game.puzzle.answer: game for game in games}


def begun_games(player_ids: Collection[UUID] | QuerySet[Membership, Any]) -> QuerySet[Game]:
    """Of several on one word, the one that counts comes last. That is the first to be finished."""
    games = Game.objects.filter(player__in=player_ids, duplicate=False, begun_at__isnull=False)
    return games.select_related("puzzle").order_by(F("finished_at").desc(nulls_first=True), "-begun_at")


def progress_of(assignment: Assignment, games: Mapping[str, Game]) -> Progress:
    ends = [game.finished_at for game in games.values() if game.finished_at]
    is_done = len(ends) == len(assignment.pack.words)
    return Progress(len(ends), max(ends).astimezone(assignment.group.clock).date().isoformat() if is_done else "")


def pupils_of(group: Group) -> list[Membership]:
    """Every member but the owners, by name."""
    owners = owners_of(group)
    pupils = [each for each in memberships_of(group) if each.player_id not in owners]
    return sorted(pupils, key=lambda each: each.player.name.casefold())


class Results(NamedTuple):
    pupils: list[Membership]
    # For each pupil, by word.
    games: list[dict[str, Game]]
    # Its players are the pupils, in their order.
    report: PlayReport
    statuses: list[str]


def results_of(assignment: Assignment) -> Results:
    group = assignment.group
    pupils = [each for each in pupils_of(group) if each.player_id != assignment.setter_id]
    place = {
        player: same_as or own for player, own, same_as in group.memberships.values_list("player", "id", "same_as")
    }
    by_place: dict[int, dict[str, Game]] = defaultdict(dict)
    for game in begun_games(place).filter(puzzle__pack=assignment.pack_id):
        if game.player_id:
            by_place[place[game.player_id]][game.puzzle.answer] = game
    games = [by_place[each.id] for each in pupils]
    attempts = [(each.player.name, attempts_in(own)) for each, own in zip(pupils, games, strict=True)]
    statuses = [progress_of(assignment, own).status(assignment.due) if own else NOT_STARTED for own in games]
    return Results(pupils, games, report_of(attempts, lines_of(assignment.pack)), statuses)


def attempts_in(games: Mapping[str, Game]) -> dict[str, Attempt]:
    return {word: Attempt(game, []) for word, game in games.items()}


def due_for(player: Player) -> list[Due]:
    """Return the homework that has a word open for the player, soonest due first."""
    own = Membership.objects.filter(player=player.id, is_owner=False)
    recent = assignments().filter(group__in=own.values("group")).exclude(setter=player.id)
    found = list(recent.exclude(due__lt=timezone.now().date() - _LINGERS).order_by(F("due").asc(nulls_last=True), "id"))
    stored = own.values_list("group", "homework", "same_as__homework") if found else []
    progress = {group: shared if shared is not None else homework for group, homework, shared in stored}
    due = (Due(each, progress[each.group_id].get(each.key, [0])[0], today_in(each.group)) for each in found)
    return [each for each in due if _is_waiting(each)][:_MOST_DUE]


def featured() -> list[Assignment]:
    """Return those that are running."""
    chosen = assignments().filter(featured=True)
    return [each for each in chosen if each.days[0] <= today_in(each.group) <= each.days[-1]]


def _is_waiting(due: Due) -> bool:
    days = due.assignment.days
    return (
        due.finished < sum(day <= due.today for day in days)
        and due.today <= (due.assignment.due or days[-1]) + _LINGERS
    )
