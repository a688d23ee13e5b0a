from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import get_language, gettext as _, ngettext

from game.rules.marks import solving_rows
from game.templatetags.tiles import tile_row
from leaderboard.boards.grids import Grid
from leaderboard.rules.groups import LOST, MISSED, TO_COME, TOO_EARLY, Scorecard

register = template.Library()

# Solves in so few guesses stand out in a table.
_QUICK = 3


@register.filter
def grid_rows(grid: Grid) -> SafeString:
    if len(solved := solving_rows(grid.marks)) > 1:
        return SafeString(render_to_string("parts/rows.html", {"solved": solved}).strip())
    language = get_language()
    return SafeString("".join(_row(word, marks, language) for word, marks in grid.rows))


@register.simple_tag
def grid_score(grid: Grid) -> str:
    """Such as "3/6 · 1 hint", or that the game is not finished."""
    score = grid.score if grid.status != "playing" else _("Still playing") if grid.live else _("Unfinished")
    hints = ngettext("%(count)d hint", "%(count)d hints", grid.hints) if grid.hints else ""
    return f"{score} · {hints % {'count': grid.hints}}" if hints else score


@register.filter
def day_cells(card: Scorecard) -> SafeString:
    language = get_language()
    return SafeString("".join(_cell(each, place in card.dropped, language) for place, each in enumerate(card.days)))


@register.filter
def in_words(names: list[str]) -> SafeString:
    """Such as "Ada, Ben and Cy", or "Ada, Ben and 5 others"."""
    shown = [format_html("<bdi>{}</bdi>", name) for name in names]
    if len(shown) > 3:
        others = len(shown) - 2
        shown[2:] = [escape(ngettext("%(count)d other", "%(count)d others", others) % {"count": others})]
    return SafeString(get_text_list(list(shown), escape(_("and"))))


# A page has hundreds of rows or cells, few of them different, and rendering each would take most of its time.
@lru_cache(maxsize=4096)
def _row(word: str | None, marks: str, _language: str) -> str:
    return render_to_string("parts/tile_row.html", tile_row(word, marks))


@lru_cache
def _cell(outcome: int | str, is_dropped: bool, _language: str) -> str:
    if isinstance(outcome, int):
        kind, sign, spoken = "won" if outcome <= _QUICK else "solved", str(outcome), str(outcome)
    else:
        kind, (sign, spoken) = (
            outcome,
            {
                LOST: ("X", _("Lost")),
                MISSED: ("–", _("Missed")),
                TO_COME: ("·", _("Not played yet")),
                TOO_EARLY: ("", _("Before they joined")),
            }[outcome],
        )
    if is_dropped:
        kind, spoken = f"{kind} dropped", f"{spoken}, {_('Dropped')}"
    if sign == spoken:
        return format_html('<td><span class="outcome {}">{}</span></td>', kind, sign)
    return format_html('<td><span class="outcome {}" role="img" aria-label="{}">{}</span></td>', kind, spoken, sign)
