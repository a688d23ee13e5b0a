"""What a finished stage sets off in its round. Every caller has locked the room."""

from collections.abc import Iterable
from copy import copy
from datetime import datetime, timedelta
from functools import cached_property

from django.db.models import F

from core.prepared import insert
from game.models import Entry, Game, Puzzle, Round
from game.puzzles.services import seed


def follow_finished_game(round: Round, game: Game, at: datetime) -> bool:
    """Start the closing time, and deal the racer's next stage. False if neither was called for."""
    if not (_closes_at(round, game, at) or round.later_words) or round.is_overdue(at):
        return False
    entries = list(round.entries.filter(game=game, left=False))
    dealer = Dealer(round, entries)
    for entry in entries:
        entry.game = game
        dealer.follow(entry, at)
    dealer.store()
    return True


class Dealer:
    """Follows up finished stages, from these on. The stages that it deals can be played before `store` writes them."""

    def __init__(self, round: Round, stages: Iterable[Entry]) -> None:
        self._round = round
        self._after = min((entry.stage for entry in stages), default=1)
        self._dealt: list[Entry] = []
        self.has_changed_round = False

    def follow(self, finished: Entry, at: datetime) -> Entry | None:
        """Start the closing time if this stage does, and return the racer's next stage if they get one."""
        round, game = self._round, finished.game
        if finished.ranked and not finished.bot and (closes_at := _closes_at(round, game, at)):
            round.ends_at, self.has_changed_round = closes_at, True
            round.save(update_fields=["ends_at"])
        if finished.stage > len(round.later_words):
            return None
        puzzle = self._puzzle(finished.stage + 1)
        # A guest who signed in mid-round may have reached this word already.
        second = bool(game.player_id) and puzzle.games.filter(player=game.player_id).exists()
        following = copy(finished)
        following.pk, following.stage, following._state.adding = None, finished.stage + 1, True
        following.game = Game(player_id=game.player_id, puzzle=puzzle, hard=game.hard, opened_at=at, duplicate=second)
        self._dealt.append(following)
        self.has_changed_round = True
        return following

    def store(self) -> None:
        insert([entry.game for entry in self._dealt])
        insert(self._dealt)

    def _puzzle(self, stage: int) -> Puzzle:
        """Return a stage's puzzle, which the first racer to get that far makes."""
        if stage not in self._puzzles:
            first, word = self._round.puzzle, self._round.later_words[stage - 2]
            self._puzzles[stage] = seed(first.kind, first.rules, first.language, word, sealed=True)
            insert([self._puzzles[stage]])
        return self._puzzles[stage]

    @cached_property
    def _puzzles(self) -> dict[int, Puzzle]:
        ahead = Puzzle.objects.filter(games__entries__round=self._round, games__entries__stage__gt=self._after)
        return {puzzle.stage: puzzle for puzzle in ahead.annotate(stage=F("games__entries__stage")).distinct()}


def _closes_at(round: Round, game: Game, at: datetime) -> datetime | None:
    """Return the closing time that this game would start, unless the round ends sooner anyway."""
    closes_at = at + timedelta(seconds=round.closing) if round.closing and game.won else None
    return None if closes_at and round.ends_at and round.ends_at <= closes_at else closes_at
