"""Pupils by assignments. It is drawn from each place's stored progress, so it reads no game."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from typing import Any

from django.utils.formats import date_format
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _, gettext_lazy, pgettext_lazy

from leaderboard.homework.queries import BEGUN, DONE, LATE, NOT_STARTED, Progress
from leaderboard.models import Assignment, Membership

STATUSES = {
    NOT_STARTED: gettext_lazy("Not begun"),
    BEGUN: gettext_lazy("Begun"),
    DONE: pgettext_lazy("homework", "Done"),
    LATE: gettext_lazy("Late"),
}


def status_and_text(stored: Sequence[Any] | None, words: int, due: date | None) -> tuple[str, str]:
    progress = Progress(*stored) if stored else None
    status = progress.status(due) if progress else NOT_STARTED
    return status, f"{progress.finished}/{words}" if progress and status == BEGUN else str(STATUSES[status])


def table_rows(assignments: Sequence[Assignment], pupils: Sequence[Membership]) -> SafeString:
    """There are thousands of cells and few that differ, so each kind is drawn once, and not by a template."""

    @cache
    def halves(column: int, *stored: Any) -> tuple[str, str]:
        each = assignments[column]
        status, text = status_and_text(stored, len(each.pack.words), each.due)
        return f'<td class={status}><a href="{escape(each.path)}', f'">{escape(text)}</a>'

    keys, rows = list(enumerate(each.key for each in assignments)), []
    for pupil in pupils:
        number, progress = str(pupil.id), pupil.homework.get
        cells = "".join([number.join(halves(column, *progress(key, ()))) for column, key in keys])
        name = f'<a href="../members/{number}/"><bdi>{escape(pupil.player.name)}</bdi></a>'
        rows.append(f'<tr><th scope="row">{name}</th>{cells}</tr>')
    return SafeString("".join(rows))


def spreadsheet_rows(assignments: Sequence[Assignment], pupils: Sequence[Membership]) -> Iterator[list[str]]:
    yield [_("Name"), *(each.pack.title for each in assignments)]
    yield [_("Due"), *(date_format(each.due, "SHORT_DATE_FORMAT") if each.due else "" for each in assignments)]
    for pupil in pupils:
        cells = (status_and_text(pupil.homework.get(each.key), len(each.pack.words), each.due) for each in assignments)
        # Excel would take a bare 2/8 for a date.
        yield [pupil.player.name, *(f"{STATUSES[BEGUN]} {text}" if status == BEGUN else text for status, text in cells)]
