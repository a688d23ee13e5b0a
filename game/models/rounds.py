import uuid
from datetime import datetime

import msgspec
from django.conf import settings
from django.db import models

from accounts.models import MAX_NAME_LENGTH
from game.models.games import Game
from game.models.puzzles import Puzzle
from game.models.rooms import RaceRules, Room
from game.rules.clocks import to_millisecond
from game.rules.formats.format import Stage
from game.rules.formats.tally import Placing, Tally


class Series(models.Model):
    """Rounds that add up to one table. Its rules are those that its rounds keep, and like them it outlives its room."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    finished_at = models.DateTimeField(null=True, blank=True, help_text="Also when the host changed its rules.")
    tally = models.JSONField(
        null=True, blank=True, help_text="Of its ended rounds. If null, their entries are counted."
    )

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return str(self.id)

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/series/{self.id}"

    def set_tally(self, tally: Tally) -> None:
        self.tally = msgspec.to_builtins(tally, str_keys=True)

    def get_tally(self) -> Tally | None:
        return None if self.tally is None else msgspec.convert(self.tally, Tally, str_keys=True)


class Round(RaceRules):
    """One race. It outlives its room, so that the link to its results lasts."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    previous = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+", db_index=False)
    series = models.ForeignKey(Series, models.PROTECT, null=True, related_name="rounds")
    leg = models.PositiveSmallIntegerField(default=1, help_text="Its place in the series, from 1.")
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="rounds")
    later_words = models.JSONField(default=list, blank=True, help_text="The answers of the stages after the first.")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField(null=True, blank=True, help_text="The time limit, or the closing time.")
    ended_at = models.DateTimeField(null=True, blank=True)
    is_match = models.BooleanField(default=False, db_default=False)
    idle_check_at = models.DateTimeField(null=True, blank=True, help_text="When a match next looks for idle racers.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_round_a_number")]
        indexes = [models.Index(fields=["ends_at"], condition=models.Q(ended_at=None), name="live_rounds")]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def path(self) -> str:
        return self.path_of(self.id)

    @staticmethod
    def path_of(round_id: uuid.UUID) -> str:
        return f"{settings.PATH_PREFIX}/results/{round_id}"

    def is_overdue(self, now: datetime) -> bool:
        return self.ended_at is None and self.ends_at is not None and now >= self.ends_at


class Entry(models.Model):
    """A racer's play of one stage, which is one of a round's words. Its result is filled in at the round's end."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="entries", db_index=False)
    # The seat's id, kept as plain data so that results stay whole when the room is cleaned up.
    racer = models.UUIDField()
    stage = models.PositiveSmallIntegerField(default=1, help_text="Which of the round's words, from 1.")
    game = models.ForeignKey(Game, models.PROTECT, related_name="entries")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    ranked = models.BooleanField(default=True, help_text="False for someone who had begun before the round.")
    bot = models.CharField(max_length=8, blank=True, help_text="Its level.")
    team = models.PositiveSmallIntegerField(null=True, blank=True)

    finished = models.BooleanField(default=False, help_text="Before the round ended.")
    left = models.BooleanField(
        default=False, db_default=False, help_text="A match, before finishing. That is last place."
    )
    result_unseen = models.BooleanField(
        default=False, db_default=False, help_text="Its match ended after they had gone."
    )
    rows = models.PositiveSmallIntegerField(default=0)
    hints = models.PositiveSmallIntegerField(default=0)
    rank = models.PositiveSmallIntegerField(null=True, blank=True, help_text="The racer's, on each of their stages.")
    fastest = models.FloatField(null=True, blank=True, help_text="Likewise, the seconds of their quickest solve.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["round", "racer", "stage"], name="one_entry_a_board")]
        indexes = [models.Index(fields=["game"], condition=models.Q(result_unseen=True), name="unseen_results")]

    def __str__(self) -> str:
        return self.name

    @property
    def placing(self) -> Placing:
        """Once the round has ended."""
        return Placing(self.rank, self.ranked, self.team, self.fastest)

    @property
    def outcome(self) -> Stage:
        """Once the round has ended."""
        seconds = self.game.guesses[self.rows - 1]["at"] - self.round.starts_at.timestamp() if self.rows else 0
        return Stage(
            self.finished and self.game.won,
            self.rows,
            self.hints,
            max(0, to_millisecond(seconds)),
            self.game.puzzle.max_guesses,
            self.game.grids_solved(self.rows),
        )


class BotMove(models.Model):
    """A guess that a bot worked out at the start of its round. It goes into the bot's game when it is due."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="bot_moves")
    racer = models.UUIDField()
    stage = models.PositiveSmallIntegerField()
    row = models.PositiveSmallIntegerField()
    word = models.CharField(max_length=16)
    due_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"row {self.row} of stage {self.stage}"
