"""A player's games, races, puzzles and reports, for the download of their data."""

from datetime import UTC, datetime
from typing import Any

from accounts.models import Player
from game.games.snapshots import game_snapshot
from game.matches.queries import ledger_of
from game.models import Entry, Game, Pack, Puzzle, Rating, Report, Seat

BATCH = 200


def play_record(player: Player, origin: str) -> dict[str, Any]:
    """What can grow long is read only as it is written out."""
    games = Game.objects.filter(player=player.id).select_related("puzzle").order_by("opened_at")
    entries = Entry.objects.filter(game__player=player.id).select_related("round__series").order_by("round__starts_at")
    seats = Seat.objects.filter(player=player.id).select_related("room").order_by("present_since")
    packs = Pack.objects.filter(owner=player.id).order_by("id")
    challenges = Puzzle.objects.filter(setter=player.id).order_by("id")
    return {
        "games": (_game(game, origin) for game in games.iterator(BATCH)),
        "races": (_race(entry, origin) for entry in entries.iterator(BATCH)),
        "rooms": (
            {"url": origin + seat.room.path, "name": seat.name, "role": seat.role} for seat in seats.iterator(BATCH)
        ),
        "ratings": [_rating(rating, origin) for rating in Rating.objects.filter(player=player.id).order_by("id")],
        "packs": (_pack(pack, origin) for pack in packs.iterator(BATCH)),
        "challenges": (_challenge(puzzle, origin) for puzzle in challenges.iterator(BATCH)),
        "reported_words": Report.objects.filter(player=player.id).values("kind", "language", "word").iterator(BATCH),
    }


def _game(game: Game, origin: str) -> dict[str, Any]:
    """Built on the snapshot, so that a download tells no answer that the board would not."""
    return game_snapshot(game, origin) | {
        "duplicate": game.duplicate,
        "played_as": game.played_as or None,
        "opened_at": game.opened_at,
        "begun_at": game.begun_at,
        "finished_at": game.finished_at,
        "guessed_at": [datetime.fromtimestamp(guess["at"], UTC) for guess in game.guesses],
    }


def _pack(pack: Pack, origin: str) -> dict[str, Any]:
    return {
        "url": origin + pack.path,
        **{field: getattr(pack, field) for field in ("title", "language", "created_at")},
        "words": [{"word": word, "clue": clue} for word, clue in pack.lines],
    }


def _challenge(puzzle: Puzzle, origin: str) -> dict[str, Any]:
    return {"url": origin + puzzle.path, "word": puzzle.spelling, "created_at": puzzle.created_at}


def _race(entry: Entry, origin: str) -> dict[str, Any]:
    return {
        "url": origin + entry.round.path,
        "game": entry.game_id,
        "started_at": entry.round.starts_at,
        "name": entry.name,
        "ranked": entry.ranked,
        "finished": entry.finished,
        "rank": entry.rank,
        "team": entry.team,
        "series": origin + entry.round.series.path if entry.round.series else None,
    }


def _rating(rating: Rating, origin: str) -> dict[str, Any]:
    ledger = ledger_of(rating.player_id, rating.edition, rating.language).select_related("round")
    return {
        **{field: getattr(rating, field) for field in ("edition", "language", "rating", "matches")},
        "changes": (
            {"url": origin + line.round.path, "place": line.place, "before": line.before, "after": line.after}
            for line in ledger.iterator(BATCH)
        ),
    }
