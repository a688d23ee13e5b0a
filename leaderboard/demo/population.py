"""Who the made-up players are, and how much each of them plays."""

from collections.abc import Callable
from datetime import timedelta
from itertools import accumulate, pairwise
from random import Random

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Player
from game import editions
from game.models import Server
from game.rules.editions import CURATED, EDITIONS
from leaderboard.boards.services import rebuild
from leaderboard.demo.play import Character, Play
from leaderboard.demo.tables import Table
from leaderboard.models import Group, Membership, new_invitation
from leaderboard.statistics.results import Variant

# Players come in circles, who play the same game and race each other. Some circles are groups.
CIRCLE, CIRCLES_A_GROUP, CIRCLES_A_TRANSACTION = 30, 10, 20
REGISTERED, AGREEING, COUNTING_STREAK = 0.7, 0.85, 0.8

_ZONES = ("Europe/Prague", "Europe/Bratislava", "Europe/London", "America/New_York", "Asia/Kolkata", "Asia/Tokyo")
_MANNERS = ("Brisk", "Calm", "Clever", "Daring", "Eager", "Jolly", "Lucky", "Nimble", "Quiet", "Sleepy", "Witty")
_ANIMALS = ("Badger", "Crane", "Ferret", "Gecko", "Heron", "Lynx", "Marmot", "Otter", "Raven", "Stoat", "Walrus")


class Population:
    def __init__(self, days: int, seed: int) -> None:
        self._chance, self._founded_at = Random(seed), timezone.now() - timedelta(days=days)
        self._users, self._players, self._groups, self._memberships = map(Table, (User, Player, Group, Membership))
        self._variants = [
            Variant(edition, language.code)
            for edition in CURATED.values()
            for language in editions.languages_of(edition)
        ]
        self._play = Play(self._chance, self._variants, days)

    def fill(self, players: int, games: int, progress: Callable[[int], None]) -> None:
        """`progress` is told how many players are stored."""
        Server.objects.update_or_create(id=1, defaults={"founded_at": self._founded_at})
        shares = self._shares(players, games)
        for circle, start in enumerate(range(0, players, CIRCLE)):
            self._add_circle(circle, shares[start : start + CIRCLE])
            if (circle + 1) % CIRCLES_A_TRANSACTION == 0 or start + CIRCLE >= players:
                self._flush()
                progress(min(start + CIRCLE, players))
        _refresh_planner()
        rebuild()
        _refresh_planner()

    def _shares(self, players: int, games: int) -> list[int]:
        """Most play a little and a few play very much. The shares add up to exactly `games`."""
        totals = list(accumulate((self._chance.lognormvariate(0, 1.1) for _ in range(players)), initial=0))
        return [round(games * high / totals[-1]) - round(games * low / totals[-1]) for low, high in pairwise(totals)]

    def _add_circle(self, number: int, shares: list[int]) -> None:
        # Every other circle plays the first game, so that one board is crowded.
        variant = self._variants[number // 2 % len(self._variants) if number % 2 else 0]
        characters = [self._add_player(number * CIRCLE + place, games) for place, games in enumerate(shares, 1)]
        self._play.add_games(characters, variant)
        if number % CIRCLES_A_GROUP == 0:
            group_id = self._groups.add(
                id=self._play.new_id(),
                name=f"{self._chance.choice(_ANIMALS)} Club",
                invitation=new_invitation(),
                edition=variant.edition.slug,
                language=variant.language,
                created_at=self._founded_at,
            )
            for character in characters:
                self._memberships.add(group_id=group_id, player_id=character.id, joined_at=self._founded_at)

    def _add_player(self, number: int, games: int) -> Character:
        chance, user_id = self._chance, None
        name = f"{chance.choice(_MANNERS)} {chance.choice(_ANIMALS)} {number}"
        character = Character(self._play.new_id(), name, chance.choice(_ZONES), games)
        if chance.random() < REGISTERED:
            user_id = self._users.add(username=f"demo-{number}", password=UNUSABLE_PASSWORD_PREFIX)
        self._players.add(
            id=character.id,
            user_id=user_id,
            name=name,
            created_at=self._founded_at,
            timezone=character.zone,
            count_streak=dict.fromkeys(EDITIONS, chance.random() < COUNTING_STREAK),
            public=user_id is not None and chance.random() < AGREEING,
        )
        return character

    @transaction.atomic
    def _flush(self) -> None:
        for table in (self._users, self._players, self._groups, self._memberships, *self._play.tables):
            table.flush()


def _refresh_planner() -> None:
    """What PostgreSQL would do by itself in a while. It cannot be done inside a transaction."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
