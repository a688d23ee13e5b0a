"""Players with a past, and what the statistics and the boards then show them. All in process."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from django.contrib.auth.models import User
from django.utils import timezone

from accounts.identity.visitors import read_guest
from accounts.models import Player
from game.guesses import services as moves
from game.models import Game, Process, Puzzle, Room, Server
from game.rooms.joining import Arrival, join
from game.rooms.services import Settings, add_bot, configure, create_room
from game.rounds import services as rounds
from game.rules.editions import EDITIONS
from leaderboard.models import Group
from tests.support.players import LocalPlayer, misses
from tests.support.seating import start_round

# A Wednesday, and the same day in every zone from Honolulu to Tokyo.
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)
LOSS = 99


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller
        self.move_to(NOON)
        Server.objects.update(founded_at=NOON - timedelta(days=100))

    def move_to(self, moment):
        self._traveller.move_to(moment, tick=False)

    def wait(self, **duration):
        self.move_to(timezone.now() + timedelta(**duration))


def words_for(puzzle, guesses):
    """Those that win on this guess, or lose if the puzzle has no such row."""
    return [*misses(puzzle.answer, puzzle.language)[: guesses - 1], puzzle.answer][: puzzle.max_guesses]


class Person(LocalPlayer):
    def __init__(self, name=None, *, registered=False, public=True, zone="UTC"):
        super().__init__()
        self.user = User.objects.create(username=uuid4().hex) if registered else None
        if self.user:
            self.client.force_login(self.user)
        self.change(name=name, timezone=zone, public=public)

    @property
    def row(self):
        guest = read_guest({name: cookie.value for name, cookie in self.client.cookies.items()})
        return Player.objects.get(user=self.user) if self.user else Player.objects.get(id=guest)

    def change(self, **settings):
        self.ok(self.call("PATCH", "/api/me", settings))

    def count_streak(self, on, edition="unlimited"):
        return self.ok(self.call("PATCH", "/api/stats", {"edition": edition, "count_streak": on}))

    def finish(self, game, guesses):
        return self.play(game, *words_for(Puzzle.objects.get(key=game["puzzle"]), guesses)[len(game["rows"]) :])

    def begin(self, game):
        return self.play(game, words_for(Puzzle.objects.get(key=game["puzzle"]), LOSS)[0])

    def daily(self, guesses, **choice):
        return self.finish(self.open(mode="daily", **choice), guesses)

    def dailies(self, clock, *days, **choice):
        """One result for each day up to today, where None is a missed day."""
        clock.wait(days=-len(days))
        for guesses in days:
            clock.wait(days=1)
            if guesses:
                self.daily(guesses, **choice)

    def stats(self, edition="unlimited", language="en"):
        return self.ok(self.get(f"/api/stats?edition={edition}&language={language}"))

    def page(self, path):
        response = self.get(path)
        assert response.status_code == 200, response.text
        return response

    def board(self, board, path="/leaderboard/", edition="unlimited", language="en"):
        lines = self.page(f"{path}?board={board}&edition={edition}&language={language}").context["lines"]
        return [(line.rank, line.name, line.score) for line in lines]

    def start_group(self, name="Family", game="unlimited en"):
        response = self.client.post("/groups/", {"group_name": name, "game": game})
        assert response.status_code == 302, response.text
        return Group.objects.get(id=response.url.split("/")[2])

    def join(self, group):
        assert self.client.post(group.invitation_path).url == group.path
        return self

    def set_group(self, group, **change):
        return self.ok(self.call("PATCH", f"/api/groups/{group.id}", change))

    def table(self, group, period=""):
        lines = self.ok(self.get(f"/api/groups/{group.id}/table?{period}"))["table"]
        return [(line["rank"], line["name"], line["average"] and round(line["average"], 2)) for line in lines]

    def manage(self, group, action, **fields):
        return self.client.post(f"{group.path}members/", {"action": action, **fields})


def race(clock, guesses, *, puzzle=None, edition="unlimited", bots=(), **settings):
    """One round between the players who are the keys of `guesses`. With None, a racer is cut off after one row."""
    source = Room.Source.PUZZLE if puzzle else Room.Source.FREE
    room = create_room(next(iter(guesses)), EDITIONS[edition], "en", source, puzzle)
    process = uuid4()
    Process.objects.create(id=process, seen_at=timezone.now())
    seats = [seated.seat for seated in join([Arrival(room.id, each, None, None, uuid4(), process) for each in guesses])]
    for level in bots:
        add_bot(room.id, seats[0].id, level)
    if settings:
        configure(room.id, seats[0].id, Settings(**settings))
    start_round(room.id, seats[0].id, 1)
    clock.wait(seconds=5)
    round = room.rounds.get()
    for player, wanted in guesses.items():
        game = Game.objects.get(player=player, puzzle=round.puzzle, duplicate=False)
        words = words_for(round.puzzle, wanted or LOSS)[: None if wanted else 1]
        for row, word in enumerate([] if game.begun_at else words, 1):
            moves.submit_guess(game.id, word, row)
    if room.rounds.filter(ended_at=None).exists():
        rounds.stop_round(room.id, seats[0].id, 1)
    return round
