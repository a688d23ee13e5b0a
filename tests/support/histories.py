"""A player with many matches behind them, stored in bulk."""

from uuid import uuid4

from django.utils import timezone

from game.models import Entry, Game, Puzzle, Rating, RatingChange, Room, Round, Seat
from game.rules.ratings import Rival, Strength, after_match

GAME = {"edition": "unlimited", "language": "en"}
RIVALS = [Rival(1500, 80, 2, False), Rival(1400, 50, 4, True)]


def play_matches(player, places):
    """Each leaves a game, an entry, a rival's entry, a seat in an empty room and a line in the ledger."""
    now, names = timezone.now(), [uuid4().hex[:8] for _ in places]
    puzzles = Puzzle.objects.bulk_create(
        Puzzle(key=name, max_guesses=6, answer="horse", kind="free", **GAME) for name in names
    )
    won = {"guesses": [{"word": "horse", "at": 0}], "status": "won", "begun_at": now, "finished_at": now}
    games = Game.objects.bulk_create(Game(player=player, puzzle=each, counts=True, **won) for each in puzzles)
    theirs = Game.objects.bulk_create(Game(puzzle=each, **won) for each in puzzles)
    rooms = Room.objects.bulk_create(Room(code=name, is_match=True, **GAME) for name in names)
    seats = Seat.objects.bulk_create(
        Seat(room=each, player=player, name="Me", gone=True, left_at=now) for each in rooms
    )
    rounds = Round.objects.bulk_create(Round(number=1, puzzle=each, starts_at=now, ended_at=now) for each in puzzles)
    rating, entries, lines = Rating.objects.get_or_create(player=player, **GAME)[0], [], []
    strength = Strength(rating.mu, rating.sigma)
    for round, game, other, seat, place in zip(rounds, games, theirs, seats, places, strict=True):
        entries.append(Entry(round=round, racer=seat.id, game=game, name="Me", rank=place, rows=1, finished=True))
        entries.append(Entry(round=round, racer=uuid4(), game=other, name="Rival", rank=2, rows=1, finished=True))
        before, strength = strength.rating, after_match(strength, place, RIVALS, words=1)
        facts = {"racer": seat.id, "place": place, "rivals": RIVALS, "before": before, "after": strength.rating}
        lines.append(RatingChange(player=player, round=round, **facts, **GAME))
    Entry.objects.bulk_create(entries)
    RatingChange.objects.bulk_create(lines)
    (rating.mu, rating.sigma), rating.matches = strength, rating.matches + len(places)
    rating.save()
