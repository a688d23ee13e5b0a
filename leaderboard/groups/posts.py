"""The scores and the mornings that a group's chat gets. They hold marks and names, and never a letter of a puzzle."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby, islice

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _, ngettext

from accounts.models import Message
from game.puzzles.sharing import puzzle_name
from game.rules.calendar import DAY
from game.rules.points import grid_of_squares
from leaderboard.boards.grids import DailyGames, Grid, ranked_grids
from leaderboard.chat.payloads import inert
from leaderboard.chat.services import LIFETIME, post
from leaderboard.groups.queries import day_of, first_day, members_of, streaks_of, variant_of
from leaderboard.groups.records import crown
from leaderboard.groups.sheets import MEDALS, daily_of
from leaderboard.groups.tables import champions, name_on
from leaderboard.models import Group, WaitingScore
from leaderboard.rules.groups import Member, playing_days_back
from leaderboard.rules.schedules import MORNING, next_time

BETWEEN_SCORES = timedelta(minutes=1)
MORNING_LASTS = timedelta(hours=3)
SILENT_AFTER_DAYS = 3
# Past this, a post of grids would fill the screen.
_MOST_GRIDS = 6

Ranked = Sequence[tuple[int | None, Member, Grid]]


def groups_with_scores() -> QuerySet[Group]:
    """While a chat is behind with its posts, its scores keep gathering."""
    rested = Q(scores_posted_at=None) | Q(scores_posted_at__lte=timezone.now() - BETWEEN_SCORES)
    behind = Exists(Message.objects.filter(receiver=OuterRef("chat")))
    return Group.objects.filter(rested, ~behind, id__in=WaitingScore.objects.values("group"))


def post_scores(group: Group) -> None:
    """For a locked group. A post is of one day's daily, so any other day's wait for the next."""
    now, variant = timezone.now(), variant_of(group)
    group.waiting_scores.filter(game__finished_at__lt=now - LIFETIME).delete()
    waiting = list(group.waiting_scores.order_by("id").values_list("id", "game__puzzle__day", "game__player"))
    if not waiting or (day := waiting[0][1]) is None:
        return
    players = {score: player for score, its_day, player in waiting if its_day == day}
    group.waiting_scores.filter(id__in=players).delete()
    members = [member for member in members_of(group) if member.id in players.values()]
    if ranked := [(None, member, grid) for _rank, member, grid in _finished(group, members, day)]:
        daily = daily_of(variant, day)
        post(group, "scores", lambda: _scores(puzzle_name(daily), ranked), daily.path)
        group.scores_posted_at = now
        group.save(update_fields=["scores_posted_at"])


def post_morning(group: Group) -> None:
    """For a locked group whose morning is due."""
    now, due = timezone.now(), group.morning_due
    schedule_morning(group)
    group.save(update_fields=["morning_due"])
    variant, today = variant_of(group), day_of(group)
    before = list(islice(playing_days_back(today - DAY, group.days), SILENT_AFTER_DAYS))
    founded = first_day(group, variant.edition)
    is_silent = before[-1] >= founded and not group.played_days.filter(day__gte=before[-1]).exists()
    if due is None or now - due > MORNING_LASTS or is_silent:
        return
    crown(group)
    members = members_of(group)
    ranked = _finished(group, members, before[0]) if before[0] >= founded else []
    post(
        group,
        "mornings",
        lambda: _morning(group, members, before[0], ranked),
        daily_of(variant, today).path,
        MORNING_LASTS,
    )
    group.final_tables.filter(is_news=True).update(is_news=False)


def schedule_morning(group: Group) -> None:
    group.morning_due = next_time(timezone.now(), group.zone, MORNING, group.days) if group.chat else None


def _finished(group: Group, members: Sequence[Member], day: date) -> Ranked:
    ids = [member.id for member in members]
    grids = DailyGames(variant_of(group), day, ids).grids(ids, letters=False)
    return [line for line in ranked_grids(members, grids) if line[2].status != "playing"]


def _scores(title: str, ranked: Ranked) -> Iterator[str]:
    if len(ranked) <= _MOST_GRIDS:
        each = (
            f"▫️ {inert(member.name)} {_score(grid)}\n{grid_of_squares(grid.marks)}" for _rank, member, grid in ranked
        )
        yield "\n\n".join([title, *each])
    yield from ("\n".join([title, *lines]) for lines in _tables(ranked))


def _morning(group: Group, members: Sequence[Member], day: date, ranked: Ranked) -> Iterator[str]:
    head = [_("☀️ Good morning, %(group)s!") % {"group": inert(group.name)}]
    if ranked:
        head.append(_("How it went on %(day)s:") % {"day": date_format(day, "MONTH_DAY_FORMAT")})
    foot = list(_winners(group, members))
    if streak := streaks_of([group])[group.id]:
        text = ngettext("🔥 The group's streak: %(count)d day", "🔥 The group's streak: %(count)d days", streak)
        foot.append(text % {"count": streak})
    return ("\n".join([*head, *lines, *foot, _("Today's word:")]) for lines in _tables(ranked))


def _winners(group: Group, members: Sequence[Member]) -> Iterator[str]:
    names = {member.id: member.name for member in members}
    news = champions(group).filter(table__is_news=True)
    for is_week, text in [(True, _("🏆 The week goes to %(names)s")), (False, _("🏆 The month goes to %(names)s"))]:
        lines = [line for line in news if line.table.is_week == is_week]
        if latest := [name_on(line, names) for line in lines if line.table == lines[0].table]:
            yield text % {"names": listed(latest, 5)}


def _tables(ranked: Ranked) -> Iterator[list[str]]:
    """One line for each score, first with every name and then with ever fewer."""
    alike = [(key, [member.name for _rank, member, _grid in lines]) for key, lines in groupby(ranked, _line_key)]
    for most in (len(ranked), 20, 10, 5, 2, 1, 0):
        yield [f"{MEDALS.get(rank or 0, '▫️')} {score} · {listed(names, most)}" for (rank, score), names in alike]


def _line_key(line: tuple[int | None, Member, Grid]) -> tuple[int | None, str]:
    return line[0], _score(line[2]).replace("＊", "")


def _score(grid: Grid) -> str:
    hints = ngettext("%(count)d hint", "%(count)d hints", grid.hints) % {"count": grid.hints}
    # Two asterisks for hard mode would set what is between them in italics.
    return grid.score.replace("*", "＊") + (f" ({hints})" if grid.hints and grid.status == "won" else "")


def listed(names: Sequence[str], most: int) -> str:
    return ", ".join(map(inert, names[:most])) + (f" +{len(names) - most}" if names[most:] else "")
