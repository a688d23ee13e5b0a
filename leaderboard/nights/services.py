"""Opening a group's weekly room, and keeping what is raced in any room of a group."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.notifications.push import Notification, notify
from game import signals
from game.models import Entry, Room, Round
from game.rooms.services import PACED, new_room
from game.rounds.queries import entrants_of, tally_of
from game.rules.editions import EDITIONS
from game.rules.formats import FORMATS
from game.rules.formats.classic import Classic
from leaderboard.chat.payloads import inert
from leaderboard.chat.services import post
from leaderboard.groups.posts import listed
from leaderboard.groups.queries import NIGHT_GRACE
from leaderboard.groups.services import adopt_room
from leaderboard.groups.sheets import MEDALS
from leaderboard.models import Group, GroupRace, GroupRoom
from leaderboard.rules.schedules import next_time

OPENS_BEFORE = timedelta(minutes=10)
# In a format whose round is a single word.
ROUNDS = 3


def open_night(group: Group) -> None:
    """For a locked group whose night is about to begin. One that the server has slept through is skipped."""
    now, begins = timezone.now(), group.night_due
    if begins is None or group.night_time is None or group.night_weekday is None:
        return
    group.night_due = next_time(max(now, begins), group.zone, group.night_time, [group.night_weekday])
    group.save(update_fields=["night_due"])
    if (lifetime := begins + NIGHT_GRACE - now) <= timedelta():
        return
    game = {"edition": group.edition, "language": group.language, "source": Room.Source.FREE}
    format = FORMATS[group.night_format]
    if EDITIONS[group.edition].grids > 1 and not format.takes_grids:
        format = Classic()
    rounds = ROUNDS if format.stages == 1 else 1
    room = new_room({**game, **PACED, "format": format.name, "series_length": rounds, "hints": False})
    adopt_room(group, room, begins)

    def call() -> list[str]:
        text = _("🏁 Race night for %(group)s starts at %(time)s. The room is open:")
        return [text % {"group": inert(group.name), "time": f"{begins.astimezone(group.clock):%H:%M}"}]

    def remind(reader: Player) -> Notification:
        at = f"{timezone.localtime(begins, ZoneInfo(reader.timezone)):%H:%M}"
        return Notification(_("Race night at %(time)s") % {"time": at}, group.name, room.path)

    post(group, "nights", call, room.path, lifetime)
    notify(group.memberships.values_list("player", flat=True), "nights", remind, lifetime)


@receiver(signals.round_ended)
def keep_race(room: Room, round: Round, **signal: Any) -> None:
    if room.of_group and round.leg == 1 and (opened := GroupRoom.objects.filter(room=room).first()):
        _race_of(opened, round)


@receiver(signals.series_finished)
def keep_winners(room: Room, winners: list[UUID], **signal: Any) -> None:
    """A night goes to whoever wins the first series in its room that has a winner."""
    if not (room.of_group and room.round and winners and (opened := GroupRoom.objects.filter(room=room).first())):
        return
    round, race = room.round, _race_of(opened, room.round)
    entries = Entry.objects.filter(round__series=race.series_id, racer__in=winners)
    race.winners.add(*Player.objects.filter(games__entries__in=entries))
    if opened.night_at:
        race.is_night, opened.night_at = True, None
        race.save(update_fields=["is_night"])
        opened.save(update_fields=["night_at"])
        post(opened.group, "nights", lambda: ["\n".join(_podium(round))], race.series.path)


def _race_of(opened: GroupRoom, round: Round) -> GroupRace:
    facts = {"group_id": opened.group_id, "raced_at": round.starts_at}
    return GroupRace.objects.get_or_create(series=round.series, defaults=facts)[0]


def _podium(last: Round) -> Iterator[str]:
    tally = tally_of(last)
    entrants, table = entrants_of(last, tally), last.rules.table(tally)
    yield _("🏁 That was race night!")
    for rank, medal in MEDALS.items():
        placed = [entrants[line.racer] for line in table if line.rank == rank and line.racer in entrants]
        if placed:
            yield f"{medal} {listed([f'{each.name} 🤖' if each.bot else each.name for each in placed], 5)}"
