"""Players with a past: two fifths of it are dailies of two games, and the rest free play and matches alike."""

from datetime import timedelta
from itertools import cycle
from typing import Any
from uuid import uuid4

from django.utils import timezone

from accounts.models import Player
from game.models import Entry, Game, Puzzle, Rating, RatingChange, Round
from game.rules import calendar, seeds
from game.rules.editions import EDITIONS
from wordlists.languages import languages

_ANSWERS = cycle(sorted(languages()["en"].answers("unlimited", 5)))


def seed(ids: list[str], games: int) -> None:
    players = Player.objects.bulk_create(Player(id=each, name="Veteran") for each in ids)
    for slug in ("unlimited", "daily-word"):
        _play(players, [_daily(slug, back) for back in range(1, games // 5 + 1)])
    for player in players:
        _play([player], _free_puzzles(games * 3 // 10))
    _race(players, _free_puzzles(games * 3 // 10))


def _facts(**more: Any) -> dict[str, Any]:
    return {"edition": "unlimited", "language": "en", "answer": next(_ANSWERS), "max_guesses": 6} | more


def _daily(slug: str, days_ago: int) -> Puzzle:
    day = timezone.now().date() - timedelta(days_ago)
    key = seeds.daily_key(EDITIONS[slug], "en", day)
    return Puzzle.objects.get_or_create(key=key, defaults=_facts(kind="daily", edition=slug, day=day))[0]


def _free_puzzles(count: int) -> list[Puzzle]:
    return Puzzle.objects.bulk_create(Puzzle(key=uuid4().hex, **_facts(kind="free")) for _ in range(count))


def _play(players: list[Player], puzzles: list[Puzzle]) -> list[Game]:
    """One game in forty is lost."""
    games = []
    for number, puzzle in enumerate(puzzles, 1):
        at, won = timezone.now() - timedelta(number), bool(number % 40)
        words = ["xylyl"] * (2 + number % 4) + [puzzle.answer] if won else ["xylyl"] * 6
        facts = {"opened_at": at, "begun_at": at, "finished_at": at, "counts": True, "status": "won" if won else "lost"}
        facts["guesses"] = [{"word": word, "at": at.timestamp()} for word in words]
        facts["counts_until"] = puzzle.day and calendar.day_begins(puzzle.rules, "UTC", puzzle.day + timedelta(2))
        games += [Game(player=player, puzzle=puzzle, **facts) for player in players]
    return Game.objects.bulk_create(games, batch_size=1000)


def _race(players: list[Player], puzzles: list[Puzzle]) -> None:
    games, entries, changes = iter(_play(players, puzzles)), [], []
    then, variant = timezone.now() - timedelta(days=2), {"edition": "unlimited", "language": "en"}
    # In d1a324b only its room knows that.
    match = {"is_match": True} if hasattr(Round, "is_match") else {}
    rounds = Round.objects.bulk_create(
        Round(number=1, puzzle=puzzle, starts_at=then, ended_at=then, **match) for puzzle in puzzles
    )
    for number, round_ in enumerate(rounds):
        for seat, player in enumerate(players):
            game, line = next(games), {"round": round_, "racer": uuid4()}
            place = 1 + (number + seat) % len(players)
            entries.append(
                Entry(game=game, name=player.name, finished=True, rows=len(game.guesses), rank=place, **line)
            )
            changes.append(
                RatingChange(player=player, place=place, rivals=[], before=1000, after=1000, **line, **variant)
            )
    Entry.objects.bulk_create(entries, batch_size=1000)
    RatingChange.objects.bulk_create(changes, batch_size=1000)
    Rating.objects.bulk_create(Rating(player=player, matches=len(rounds), **variant) for player in players)
