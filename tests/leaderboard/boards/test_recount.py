"""Whatever happens, and in whatever order, statistics and boards equal a plain recount of the stored games."""

from contextlib import suppress
from datetime import timedelta
from itertools import count, takewhile

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck, example, given, settings, strategies as st

from accounts.data.merging import merge
from accounts.identity.preferences import remember
from accounts.models import Player
from core.refusals import Refusal
from game.games.services import open_free_game, open_game
from game.guesses import services as moves
from game.models import Entry, Game
from game.puzzles.services import daily_puzzle, todays_puzzle
from game.rules import calendar
from game.rules.editions import DAILY_WORD, EDITIONS, UNLIMITED
from leaderboard.boards.queries import group_lines, public_lines
from leaderboard.groups.services import create_group, join_group, leave_group
from leaderboard.rules.boards import Leaderboard
from leaderboard.statistics.queries import statistics
from leaderboard.statistics.results import Variant
from tests.support.boards import LOSS, NOON, race, words_for

DAY = timedelta(days=1)
VARIANTS = [Variant(UNLIMITED, "en"), Variant(DAILY_WORD, "en")]

who, accounts, guests = st.integers(0, 3), st.integers(0, 1), st.integers(2, 3)
variants, guesses = st.sampled_from([VARIANTS[0], *VARIANTS]), st.sampled_from([1, 1, 2, 3, LOSS])
choices = st.sampled_from(
    [
        {"public": False},
        {"public": True},
        {"hidden": True},
        {"count_streak": dict.fromkeys(EDITIONS, True)},
        {"count_streak": dict.fromkeys(EDITIONS, False)},
        {"timezone": "Pacific/Kiritimati"},
        {"timezone": "Pacific/Pago_Pago"},
    ]
)
dailies = st.tuples(st.just("daily"), st.sets(who, min_size=1), variants, guesses, st.booleans())
others = st.one_of(
    st.tuples(st.just("begin"), who, variants),
    st.tuples(st.just("finish_begun"), who),
    st.tuples(st.just("archive"), who, variants),
    st.tuples(st.just("free"), who, variants, guesses),
    st.tuples(
        st.just("race"), st.dictionaries(who, st.none() | guesses, min_size=1, max_size=3), variants, st.booleans()
    ),
    st.tuples(st.just("choose"), who, choices),
    st.tuples(st.just("join_or_leave"), who),
    st.tuples(st.just("merge"), guests, accounts),
)
days = st.tuples(st.lists(dailies | others, min_size=2, max_size=5), st.sampled_from([24, 24, 24, 9, 50, 500]))


class World:
    """Two accounts, two guests and a group."""

    def __init__(self, clock):
        self.clock = clock
        users = [User.objects.create(username="a"), User.objects.create(username="b"), None, None]
        self.ids = [Player.objects.create(user=user, public=True).id for user in users]
        self.group = create_group(Player.objects.create(), "Family", VARIANTS[0])
        self.join_or_leave(2)

    def player(self, number):
        return Player.objects.get(id=self.ids[number])

    def daily(self, numbers, variant, guesses, hinted):
        for player in map(self.player, sorted(numbers)):
            game = open_game(player, todays_puzzle(player, *variant))
            if hinted:
                with suppress(Refusal):
                    moves.take_hint(game.id, 1)
            self._finish(game, guesses)

    def begin(self, number, variant):
        player = self.player(number)
        with suppress(Refusal):
            moves.take_hint(open_game(player, todays_puzzle(player, *variant)).id, 1)

    def finish_begun(self, number):
        for game in self.player(number).games.filter(status="playing"):
            self._finish(game, 2)

    def archive(self, number, variant):
        self._finish(open_game(self.player(number), daily_puzzle(*variant, timezone.now().date() - 2 * DAY)), 1)

    def free(self, number, variant, guesses):
        self._finish(open_free_game(self.player(number), *variant, "here", None), guesses)

    def race(self, guesses, variant, on_daily):
        racers = {self.player(number): wanted for number, wanted in guesses.items()}
        puzzle = todays_puzzle(next(iter(racers)), *variant) if on_daily else None
        race(self.clock, racers, puzzle=puzzle, edition=variant.edition.slug)

    def choose(self, number, choice):
        remember(self.player(number), **choice)

    def join_or_leave(self, number):
        player = self.player(number)
        if player.memberships.exists():
            leave_group(player, self.group.id)
        else:
            join_group(player, self.group.invitation)

    def merge(self, guest, account):
        merge(self.player(guest), self.player(account))
        self.ids[guest] = Player.objects.create().id

    def _finish(self, game, guesses):
        game.refresh_from_db()
        done = len(game.guesses)
        for row, word in enumerate(
            [] if game.finished else words_for(game.puzzle, max(guesses, done + 1))[done:], done + 1
        ):
            moves.submit_guess(game.id, word, row)


def played_in(variant, game):
    return (game.puzzle.edition, game.puzzle.language) == (variant.edition.slug, variant.language)


class Recount:
    def __init__(self, player, variant):
        self.player, self.variant = player, variant
        own = [game for game in Game.objects.filter(player=player).select_related("puzzle") if played_in(variant, game)]
        self.games = [game for game in own if game.finished and game.counts]
        self.by_day = {game.puzzle.day: game for game in self.games if game.puzzle.day}
        self.race_wins = len(
            {
                entry.game
                for entry in Entry.objects.filter(game__in=own, rank=1)
                if entry.game.counts or (entry.game.puzzle.kind == "free" and not entry.game.duplicate)
                if entry.round.entries.filter(ranked=True).count() > 1
            }
        )

    def won(self, day):
        return day in self.by_day and self.by_day[day].won

    def travelled(self, day):
        if day in self.by_day or not (self.won(day - DAY) and self.won(day + DAY)):
            return False
        # On one clock, their deadlines would be 48 hours apart.
        return self.by_day[day + DAY].counts_until - self.by_day[day - DAY].counts_until <= timedelta(hours=42)

    def run(self, last):
        back = (last - each * DAY for each in count())
        return sum(map(self.won, takewhile(lambda day: self.won(day) or self.travelled(day), back)))

    def streak(self):
        """Day by day. One without a result resets it only once it is over."""
        today, streak = calendar.today(self.variant.edition, self.player.timezone, timezone.now()), 0
        day = min(self.by_day, default=today)
        while day <= max([today, *self.by_day]):
            if day in self.by_day and self.by_day[day].won:
                streak = max(streak, self.run(day))
            elif day in self.by_day or day < today:
                streak = 0
            day += DAY
        return streak

    def statistics(self):
        wins = [len(game.guesses) for game in self.games if game.won]
        return {
            "played": len(self.games),
            "won": len(wins),
            "distribution": [wins.count(row) for row in range(1, max(self.variant.edition.lengths) + 2)],
            "points": sum(game.points for game in self.games),
            "stars": sum(game.stars for game in self.games),
            "streak": self.streak(),
            "best_streak": max(map(self.run, self.by_day), default=0),
        }

    def score(self, board, today):
        """None for a player who is not on the board."""
        if board == Leaderboard.RACES:
            return self.race_wins or None
        if board == Leaderboard.STREAKS:
            edition = self.variant.edition
            return (self.player.count_streak.get(edition.slug, edition.streak_shown) and self.streak()) or None
        period = {"today": "%F", "week": "%G %V", "month": "%Y %m", "all-time": ""}[board]
        points = [game.points for day, game in self.by_day.items() if day.strftime(period) == today.strftime(period)]
        return sum(points) if points else None


def ranked(recounts, board, today):
    scores = {each.player.id: score for each in recounts if (score := each.score(board, today)) is not None}
    return {(1 + sum(other > score for other in scores.values()), key, score) for key, score in scores.items()}


def shown(lines):
    assert len({line.player_id for line in lines}) == len(lines)
    return {(line.rank, line.player_id, line.score) for line in lines}


def check(world, variant):
    recounts = [Recount(world.player(number), variant) for number in range(4)]
    for recount in recounts:
        figures, expected = statistics(recount.player, variant), recount.statistics()
        assert {name: getattr(figures, name) for name in expected} == expected
    listed = [each for each in recounts if each.player.user_id and each.player.public and not each.player.hidden]
    members = [each for each in recounts if each.player.memberships.exists()]
    for today in calendar.current_days(variant.edition, timezone.now()):
        for board in (each for each in Leaderboard if each != Leaderboard.RATING):
            assert shown(public_lines(Player(), variant, board, today)) == ranked(listed, board, today)
            assert shown(group_lines(world.group, variant, board, today)) == ranked(members, board, today)


@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(history=st.lists(days, min_size=2, max_size=5))
@example(
    history=[
        ([("choose", 0, {"timezone": "Pacific/Pago_Pago"}), ("daily", {0}, VARIANTS[0], 1, False)], 24),
        ([("choose", 0, {"timezone": "Pacific/Kiritimati"}), ("daily", {0}, VARIANTS[0], 1, False)], 24),
    ]
)
def test_statistics_and_boards_equal_a_plain_recount(clock, history):
    clock.move_to(NOON)
    with transaction.atomic():
        world = World(clock)
        for actions, hours in history:
            clock.wait(hours=hours)
            for name, *arguments in actions:
                getattr(world, name)(*arguments)
        for hours in (0, 20):
            clock.wait(hours=hours)
            for variant in VARIANTS:
                check(world, variant)
        transaction.set_rollback(True)
