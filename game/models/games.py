import uuid
from datetime import datetime
from typing import Any, TypedDict

from django.db import models
from django.utils import timezone

from accounts.models import MAX_NAME_LENGTH, Player
from game.models.puzzles import Puzzle
from game.rules import guessing, points
from game.rules.clocks import to_millisecond
from game.rules.guessing import Status
from game.rules.marks import words_found


class Guess(TypedDict):
    word: str
    at: float  # Unix time


class GameQuerySet(models.QuerySet["Game"]):
    def revise(self, **changes: Any) -> int:
        """`update`, for whatever a guess is judged or counted by. A guess that was judged before it starts again."""
        return self.update(revision=models.F("revision") + 1, **changes)


class Game(models.Model):
    """One player's play of one puzzle.

    Guesses and hints are lists on this row: a move reads and writes a single row, and a room of
    a hundred boards is one query.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Null once its player is deleted: the game stays in other people's race results.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="games")
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="games")
    revision = models.PositiveIntegerField(default=0, db_default=0, help_text="Raised by each move and `revise`.")
    hard = models.BooleanField(default=False)
    guesses = models.JSONField(default=list, blank=True)
    hints = models.JSONField(default=list, blank=True)
    status = models.CharField(max_length=8, choices=[(s.value, s.value) for s in Status], default="playing")

    opened_at = models.DateTimeField(default=timezone.now, help_text="Its clock starts here.")
    begun_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    shown = models.BooleanField(default=False, help_text="The player knew the answer before beginning.")
    duplicate = models.BooleanField(default=False, help_text="A guest's game on a puzzle that the account had too.")
    counts = models.BooleanField(default=False, help_text="In statistics. Final once the game is finished.")
    counts_until = models.DateTimeField(null=True, blank=True, help_text="A daily finished later is archive.")
    played_as = models.CharField(
        max_length=MAX_NAME_LENGTH,
        blank=True,
        default="",
        db_default="",
        help_text="On a pack or a challenge, the name that its player had then, if it has changed since.",
    )

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "puzzle"], condition=models.Q(duplicate=False), name="one_game_a_puzzle"
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    def add_guess(self, word: str, now: datetime) -> None:
        """Put a guess on this copy of the game, which is neither judged nor saved here."""
        # Not before the guess above it, whatever the clock has done since.
        at = max([to_millisecond(now.timestamp()), *(guess["at"] for guess in self.guesses)])
        self.guesses = [*self.guesses, {"word": word, "at": at}]
        self.status = guessing.status(self.words, self.puzzle.answer, self.puzzle.max_guesses).value
        self.begun_at, self.finished_at = self.begun_at or now, now if self.finished else None

    def grids_solved(self, rows: int | None = None) -> int:
        """In its first rows. It is 0 for a single word, where only winning counts."""
        return words_found(self.words[:rows], self.puzzle.answer) if self.puzzle.grids > 1 else 0

    @property
    def words(self) -> list[str]:
        return [guess["word"] for guess in self.guesses]

    @property
    def finished(self) -> bool:
        return self.status != Status.PLAYING

    @property
    def has_head_start(self) -> bool:
        """So it would not be ranked in a round that started now."""
        return self.begun_at is not None or self.shown

    @property
    def won(self) -> bool:
        return self.status == Status.WON

    @property
    def points(self) -> int:
        return points.points(
            won=self.won,
            guesses=len(self.guesses),
            max_guesses=self.puzzle.max_guesses,
            hints=len(self.hints),
            hard=self.hard,
        )

    @property
    def stars(self) -> int:
        return points.stars(won=self.won, guesses=len(self.guesses), hints=len(self.hints), grids=self.puzzle.grids)


class GhostRace(models.Model):
    """A game that was opened through a friend's ghost. That friend is told how it went."""

    ghost = models.ForeignKey(Game, models.CASCADE, related_name="races_against", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="ghost_races")
    told = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ghost", "game"], name="one_race_a_ghost")]

    def __str__(self) -> str:
        return f"ghost race {self.pk}"
