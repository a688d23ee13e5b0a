"""A class whose pupils have each done every assignment."""

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from game.models import Game
from game.packs.services import create_pack, puzzles_of
from game.packs.words import Line
from leaderboard.homework.services import recount, set_assignment
from leaderboard.models import Group, Membership


@transaction.atomic
def seed(group_id: str, pupils: int, assignments: int) -> None:
    group, now = Group.objects.get(id=group_id), timezone.now()
    teacher = group.memberships.get().player
    pack = create_pack(teacher, "Fruit", "en", [Line(word, "") for word in ("apple", "lemon", "mango")])
    players = Player.objects.bulk_create(Player(name=f"Pupil {number}") for number in range(pupils))
    for _ in range(assignments):
        copy = set_assignment(teacher, group.id, pack, due=now.date(), starts=None, daily=False).pack
        for puzzle in puzzles_of(copy, copy.words):
            guesses = [{"word": puzzle.answer, "at": now.timestamp()}]
            facts = {"puzzle": puzzle, "guesses": guesses, "status": "won", "begun_at": now, "finished_at": now}
            Game.objects.bulk_create(Game(player=player, **facts) for player in players)
    for player in players:
        recount(Membership.objects.create(group=group, player=player))
