"""What a finished board sets off in its round. Every caller has locked the room."""

from datetime import datetime, timedelta

from game.models import Entry, Game, Puzzle, Round
from game.services.puzzles import seed


def follow_finished_game(round: Round, game: Game, at: datetime) -> bool:
    """Start the closing time, and deal the racer's next board. False if neither was called for."""
    closes_at = at + timedelta(seconds=round.closing) if round.closing and game.won else None
    if closes_at and round.ends_at and round.ends_at <= closes_at:
        closes_at = None
    if not (closes_at or round.later_words) or round.is_overdue(at):
        return False
    entries = list(round.entries.filter(game=game))
    if closes_at and any(entry.ranked for entry in entries):
        round.ends_at = closes_at
        round.save(update_fields=["ends_at"])
    for entry in entries:
        if entry.board <= len(round.later_words):
            _deal_next(round, entry, game, at)
    return True


def _deal_next(round: Round, finished: Entry, game: Game, at: datetime) -> None:
    board, first = finished.board + 1, round.puzzle
    # The first racer to get this far makes its puzzle.
    puzzle = Puzzle.objects.filter(games__entries__round=round, games__entries__board=board).first()
    if puzzle is None:
        puzzle = seed(first.kind, first.rules, first.language, round.later_words[board - 2], sealed=True)
        puzzle.save()
    # A guest who signed in mid-round may have reached this word already.
    second = bool(game.player_id) and puzzle.games.filter(player=game.player_id).exists()
    following = puzzle.games.create(player_id=game.player_id, hard=game.hard, opened_at=at, duplicate=second)
    finished.pk, finished.board, finished.game = None, board, following
    finished.save(force_insert=True)
