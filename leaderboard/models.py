import secrets
import uuid
from datetime import date
from itertools import count, islice
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.db.models.functions import Coalesce, Now, NullIf
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.models import MAX_NAME_LENGTH, Player, Receiver
from game.models import Game, Pack, Room, Series
from game.rules.calendar import DAY


class Standing(models.Model):
    """A player's score on one board. Derived from their games, and kept only while some board shows them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="standings", db_index=False)
    leaderboard = models.CharField(max_length=60, help_text="Its edition, language, kind and period.")
    score = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0, help_text="The dailies behind a score in points.")
    # Copied from the player, so that a rank is counted in the index alone.
    listed = models.BooleanField(help_text="On the public board, and not only on those of groups.")
    # A streak lapses without any write, at midnight on its player's own clock.
    since = models.DateTimeField(null=True, blank=True)
    until = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "leaderboard"], name="standings_of_a_player"),
            models.Index(
                fields=["leaderboard", "-score", "id"],
                condition=models.Q(listed=True, until=None),
                name="public_scores",
            ),
            models.Index(
                fields=["leaderboard", "-score", "id", "since", "until"],
                condition=models.Q(listed=True, until__isnull=False),
                name="public_streaks",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.leaderboard}: {self.score}"


class CarriedOver(models.Model):
    """Figures that a player typed in from another game. No board reads them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="carried_over", db_index=False)
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    played = models.PositiveIntegerField()
    won = models.PositiveIntegerField()
    streak = models.PositiveIntegerField()
    best_streak = models.PositiveIntegerField()
    distribution = models.JSONField(default=list)
    joins_on = models.DateField(help_text="The day from which dailies won here continue the streak.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "edition", "language"], name="carried_over_once")]

    def __str__(self) -> str:
        return f"{self.edition} {self.language}: {self.played} played"


def new_invitation() -> str:
    return secrets.token_hex(12)


def every_day() -> list[int]:
    return [1, 2, 3, 4, 5, 6, 7]


class Group(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    invitation = models.CharField(max_length=24, unique=True, default=new_invitation)
    edition = models.CharField(max_length=20, help_text="With the language, the game that its pages open on.")
    language = models.CharField(max_length=8)
    room = models.ForeignKey(Room, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    zone = models.CharField(
        max_length=64, default="UTC", db_default="UTC", help_text="Its clock, which is at first its founder's."
    )
    days = models.JSONField(default=every_day, db_default=every_day(), help_text="Its playing days, as ISO weekdays.")
    is_class = models.BooleanField(default=False, db_default=False, help_text="Its pupils see only their own results.")
    fair_since = models.DateField(
        null=True, blank=True, help_text="A period that ended before this day is ranked as it was then, with no drops."
    )
    chat = models.OneToOneField(Receiver, models.SET_NULL, null=True, blank=True, related_name="group")
    posts_off = models.JSONField(default=list, db_default=[], blank=True, help_text="Kinds of post.")
    night_weekday = models.PositiveSmallIntegerField(null=True, blank=True)
    night_time = models.TimeField(null=True, blank=True)
    night_format = models.CharField(max_length=20, default="classic", db_default="classic")
    # When the scheduler next has something to do for it.
    crown_due = models.DateTimeField(default=timezone.now, db_default=Now(), db_index=True)
    morning_due = models.DateTimeField(null=True, blank=True, db_index=True)
    night_due = models.DateTimeField(null=True, blank=True, db_index=True, help_text="When the next night begins.")
    scores_posted_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/groups/{self.id}/"

    @property
    def invitation_path(self) -> str:
        return f"{settings.PATH_PREFIX}/groups/join/{self.invitation}"

    @property
    def clock(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    def posts(self, kind: str) -> bool:
        """Whether its chat gets this kind of post."""
        is_private = self.is_class and kind in ("scores", "mornings")
        return self.chat is not None and self.chat.is_on and kind not in self.posts_off and not is_private


# What a group calls a member, before it tells those alike apart.
MEMBER_NAME = Coalesce(NullIf("nickname", models.Value("")), "player__name")


class MembershipQuerySet(models.QuerySet["Membership"]):
    def active(self) -> "MembershipQuerySet":
        """Leave out further devices, and deactivated accounts, which have their places back once they are activated."""
        return self.filter(same_as=None).exclude(player__user__is_active=False)

    def ranked(self) -> "MembershipQuerySet":
        """A teacher is in no table."""
        return self.active().exclude(is_owner=True, group__is_class=True)


class Membership(models.Model):
    """A place in a group. Where none is marked as an owner's, the oldest active one is, except in a class."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)
    is_owner = models.BooleanField(default=False, db_default=False)
    nickname = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, default="", db_default="")
    same_as = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        blank=True,
        related_name="devices",
        help_text="The pupil whose device this is.",
    )
    link = models.CharField(max_length=24, null=True, blank=True, unique=True, help_text="A pupil's way back in.")
    homework = models.JSONField(
        default=dict,
        db_default={},
        blank=True,
        help_text="By assignment begun: the words finished, and the day of the last. Derived from games.",
    )

    objects = MembershipQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="one_membership_a_group")]

    def __str__(self) -> str:
        return f"{self.player} in {self.group}"


class PlayedDay(models.Model):
    """A day on which a member finished the group's daily. It stays when they leave, and so does the group's streak."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="played_days", db_index=False)
    day = models.DateField()
    won = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "day"], name="a_day_is_played_once")]

    def __str__(self) -> str:
        return str(self.day)


class FinalTable(models.Model):
    """A week or a month of a group's own game, as it ended."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="final_tables", db_index=False)
    is_week = models.BooleanField()
    first = models.DateField()
    edition = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    days = models.JSONField(help_text="Its playing days, as ISO dates.")
    is_news = models.BooleanField(default=False, help_text="The group's chat has yet to hear its winner.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "is_week", "first"], name="a_period_ends_once")]

    def __str__(self) -> str:
        return str(self.first)


class FinalLine(models.Model):
    table = models.ForeignKey(FinalTable, models.CASCADE, related_name="lines")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="final_lines")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, help_text="Blank once its player is deleted.")
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    card = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class WaitingScore(models.Model):
    """A member's daily, until it is gathered into a post."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="waiting_scores")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"score {self.pk}"


class GroupRoom(models.Model):
    """A room that a group has opened."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="rooms")
    room = models.OneToOneField(Room, models.CASCADE, related_name="+")
    night_at = models.DateTimeField(null=True, blank=True, help_text="For a race night, until it has been won.")

    def __str__(self) -> str:
        return str(self.room_id)


class GroupRace(models.Model):
    """A series that was raced in a group's room. It outlives the room."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="races")
    series = models.OneToOneField(Series, models.CASCADE, related_name="+")
    raced_at = models.DateTimeField()
    is_night = models.BooleanField(default=False)
    winners = models.ManyToManyField(Player, related_name="group_races_won")

    def __str__(self) -> str:
        return str(self.series_id)


class DailyReminder(models.Model):
    """When a player who wants the daily's reminder is next looked at, and how their last ones went."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    due_at = models.DateTimeField(db_index=True)
    sent_at = models.DateTimeField(null=True, blank=True)
    ignored = models.PositiveSmallIntegerField(default=0, help_text="Sent in a row, with no game since.")

    def __str__(self) -> str:
        return str(self.due_at)


class Assignment(models.Model):
    """A pack that is set for a group. It goes by the key of its own copy of the pack."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="assignments")
    pack = models.OneToOneField(Pack, models.CASCADE, related_name="+")
    setter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="assignments_set")
    starts = models.DateField()
    due = models.DateField(null=True, blank=True)
    weekdays = models.JSONField(null=True, blank=True, help_text="Of a daily one: the playing days when it was set.")
    featured = models.BooleanField(default=False, db_index=True)
    notice_due = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.pack.title

    @property
    def key(self) -> str:
        return self.pack.key

    @property
    def path(self) -> str:
        return f"{settings.PATH_PREFIX}/homework/{self.key}/"

    @property
    def is_daily(self) -> bool:
        return self.weekdays is not None

    @cached_property
    def days(self) -> list[date]:
        """The day on which each word opens."""
        if self.weekdays is None:
            return [self.starts] * len(self.pack.words)
        onward = (self.starts + ahead * DAY for ahead in count())
        return list(islice((day for day in onward if day.isoweekday() in self.weekdays), len(self.pack.words)))
