import uuid
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import MAX_NAME_LENGTH, Player
from game.models.puzzles import Puzzle
from game.rules.formats import FORMATS
from game.rules.formats.format import Format, Terms
from game.rules.ranking import Ranking

if TYPE_CHECKING:
    from game.models.rounds import Round, Series


class RaceRules(models.Model):
    """What the host sets for a room, and what each round keeps as it was at its start."""

    hard = models.BooleanField(default=False)
    hints = models.BooleanField(default=True)
    time_limit = models.PositiveIntegerField(null=True, blank=True, help_text="In seconds.")
    ranking = models.CharField(max_length=8, choices=[(r.value, r.value) for r in Ranking], default="guesses")
    series_length = models.PositiveSmallIntegerField(default=1)
    format = models.CharField(max_length=20, default="classic")
    closing = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Seconds left after the first solve.")
    teams = models.PositiveSmallIntegerField(null=True, blank=True, default=2)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Format:
        return FORMATS[self.format]

    @property
    def terms(self) -> Terms:
        return self.rules.terms(Terms(self.series_length, self.time_limit, self.closing, self.teams))


class Room(RaceRules):
    class Source(models.TextChoices):
        DAILY = "daily"
        FREE = "free"
        PUZZLE = "puzzle"
        PACK = "pack"

    QUEUE_FIELDS = ("source", "puzzle", "later_puzzles", "series_length")

    code = models.CharField(max_length=12, unique=True)
    version = models.PositiveBigIntegerField(default=0, help_text="Raised with every stored change.")
    created_at = models.DateTimeField(default=timezone.now)

    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    length = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Of fresh seeds; null is any.")
    source = models.CharField(max_length=8, choices=Source, help_text="Of the next round's puzzle.")
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, null=True, blank=True, related_name="+")
    later_puzzles = models.JSONField(null=True, blank=True, help_text="The ids of a pack's, to follow that one.")

    locked = models.BooleanField(default=False)
    closed = models.BooleanField(default=False, help_text="By an admin, for good.")
    host = models.ForeignKey("Seat", models.SET_NULL, null=True, blank=True, related_name="+")
    creator = models.ForeignKey(
        "Seat", models.SET_NULL, null=True, blank=True, related_name="+", help_text="Null once handed over."
    )
    before_stand_in = models.JSONField(null=True, blank=True, help_text="Fields to restore on the creator's return.")
    round = models.ForeignKey("Round", models.SET_NULL, null=True, blank=True, related_name="+")

    auto_next = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Seconds between a series' rounds.")
    next_round_at = models.DateTimeField(null=True, blank=True, help_text="When a round starts with no host.")
    series_won = models.JSONField(default=dict, blank=True, help_text="Tonight, by racer id.")
    chat = models.BooleanField(default=True)
    before_presets = models.JSONField(null=True, blank=True, help_text="Settings to restore when the format changes.")

    is_match = models.BooleanField(default=False, help_text="For strangers. It has no host, and one round.")
    of_group = models.BooleanField(default=False, db_default=False, help_text="A group keeps its results.")
    filling = models.BooleanField(default=False, help_text="The match that players are being sent to.")
    sequel = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The private room to which a match's racers went on.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["edition", "language"], condition=models.Q(filling=True), name="one_match_filling"
            )
        ]
        indexes = [
            models.Index(
                fields=["next_round_at"], condition=models.Q(next_round_at__isnull=False), name="rounds_to_come"
            )
        ]

    def __str__(self) -> str:
        return self.code

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/r/{self.code}"

    @property
    def has_stand_in(self) -> bool:
        """Someone else is the host until its creator is back."""
        return self.creator_id not in (None, self.host_id)

    @property
    def races_pack(self) -> bool:
        """Its next round is on a pack's word."""
        return self.source == self.Source.PACK

    @property
    def terms(self) -> Terms:
        """No format makes a series outlast its pack."""
        terms = super().terms
        return terms._replace(rounds=min(terms.rounds, self.series_length)) if self.races_pack else terms

    def queue(self, puzzle_ids: list[int]) -> None:
        """Sets what is still to be raced of a pack. With nothing, it is one fresh word at a time."""
        if puzzle_ids:
            self.source, self.puzzle_id, self.later_puzzles = self.Source.PACK, puzzle_ids[0], puzzle_ids[1:]
        else:
            self.source, self.puzzle, self.later_puzzles, self.series_length = self.Source.FREE, None, None, 1

    @property
    def series_under_way(self) -> "Series | None":
        """The one that the live or the next round belongs to, if it has begun."""
        series = self.round.series if self.round else None
        return series if series and series.finished_at is None else None


class Seat(models.Model):
    """A player's place in a room. Its id is the racer id that everyone sees."""

    class Role(models.TextChoices):
        RACER = "racer"
        SPECTATOR = "spectator"

    NAME_FIELDS = ("name", "named_in", "named_after", "earlier_name")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, help_text="Blank until the first join.")
    renamed = models.BooleanField(default=False, help_text="The name was given to them, and is theirs to keep.")
    name_before_stand_in = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    # A name that is chosen by someone who knows a round's word could be that word.
    named_in = models.PositiveIntegerField(default=0, help_text="The number of the round in which that happened.")
    named_after = models.PositiveSmallIntegerField(default=0, help_text="How many of its words they knew.")
    earlier_name = models.CharField(
        max_length=MAX_NAME_LENGTH, blank=True, help_text="For those who know fewer, and while it has no name."
    )
    role = models.CharField(max_length=10, choices=Role, default=Role.RACER)

    present_since = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True, help_text="Null while connected.")
    gone = models.BooleanField(default=False, help_text="Away for so long that nobody waits any more.")
    kicked = models.BooleanField(default=False)
    kicked_by_stand_in = models.BooleanField(default=False)
    generation = models.PositiveIntegerField(default=0, help_text="Raised to make its sockets connect again.")
    team = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Where the host has chosen it.")

    bot = models.CharField(max_length=8, blank=True, help_text="Its level. A bot has no player and no socket.")
    screen = models.BooleanField(default=False, help_text="Its player has shown the room on a big screen.")
    sent_from = models.CharField(
        max_length=16, blank=True, help_text="Until a match ends, a digest of the address that asked for it."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_seat_a_room")]
        indexes = [
            models.Index(
                fields=["left_at"],
                condition=models.Q(gone=False, left_at__isnull=False),
                name="seats_being_waited_for",
            ),
            models.Index(fields=["id"], condition=models.Q(left_at=None), name="connected_seats"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def connected(self) -> bool:
        return self.left_at is None

    @property
    def present(self) -> bool:
        """In the room, though perhaps disconnected for the moment."""
        return bool(self.name) and not self.gone

    @property
    def is_awaited(self) -> bool:
        """Whether a round waits for this seat, while it has a word to finish."""
        return not (self.gone or self.bot) and self.role == self.Role.RACER

    def name_shown(self, round: "Round | None", seen: int) -> str:
        """Return its name for a viewer who may see the letters of that many words of the room's latest round."""
        held_back = round is not None and self.named_in == round.number and seen < self.named_after
        return self.earlier_name if held_back or not self.name else self.name


class Process(models.Model):
    """A server process. One heartbeat vouches for all its sockets, and a dead one leaves no ghosts."""

    id = models.UUIDField(primary_key=True)
    seen_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "processes"

    def __str__(self) -> str:
        return str(self.id)


class Connection(models.Model):
    """An open socket."""

    id = models.UUIDField(primary_key=True)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="connections")
    process = models.ForeignKey(Process, models.CASCADE, related_name="connections")

    def __str__(self) -> str:
        return str(self.id)
