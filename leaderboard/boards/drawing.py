"""A sheet as HTML. It is drawn once for all who see it alike, and only the viewer's own line is theirs."""

from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from accounts.identity.visitors import VisitorRequest
from core.api import origin_of
from core.refusals import not_found
from leaderboard.boards.queries import Line, line_of
from leaderboard.boards.sheets import PublicSheet, Sheet, Sight, Watch, sights
from leaderboard.rules.boards import Leaderboard

# In the templates each player's part opens with one of these, alone on its line. This is how their own opens.
_OWN = {"<tr>": '<tr class="own" aria-current="true">', "<li>": '<li class="own">'}


class _Drawing(NamedTuple):
    lines: list[str]
    # The line that opens each player's part.
    openings: dict[UUID, int]


def sight_of(watch: Watch) -> Sight:
    if sight := sights([watch]).get(watch):
        return sight
    raise not_found()


def drawn_for(request: VisitorRequest, sight: Sight) -> SafeString:
    lines = lines_for(request.visitor.player.id, sight, request.LANGUAGE_CODE, origin_of(request))
    return SafeString("\n".join(lines))


def lines_for(viewer_id: UUID, sight: Sight, language: str, origin: str) -> list[str]:
    drawing = _draw(sight.sheet, language, origin)
    lines = drawing.lines.copy()
    if (opening := drawing.openings.get(viewer_id)) is not None:
        lines[opening] = _OWN[lines[opening]]
    if sight.own_line:
        end = lines.index("</tbody>")
        lines[end:end] = _draw_own(sight.own_line, language)
    if isinstance(sight.sheet, PublicSheet) and (own := line_of(viewer_id, [*sight.sheet.lines, sight.own_line])):
        # After the heading.
        lines.insert(lines.index("</div>") + 1, _draw_place(own.rank, own.score, language))
    return lines


@lru_cache(maxsize=128)
def _draw(sheet: Sheet, language: str, origin: str) -> _Drawing:
    with translation.override(language):
        lines = _render(sheet.template, sheet.context(origin))
    openings = [number for number, line in enumerate(lines) if line in _OWN]
    return _Drawing(lines, dict(zip(sheet.players(), openings, strict=True)))


def _draw_own(line: Line, language: str) -> list[str]:
    with translation.override(language):
        context = {"board": Leaderboard.TODAY, "line": line, "player": {"id": line.player_id}}
        return _render("leaderboard/parts/board_line.html", context)


@lru_cache(maxsize=1024)
def _draw_place(rank: int, score: int, language: str) -> str:
    with translation.override(language):
        context = {"in_points": True, "own_line": {"rank": rank, "score": score}}
        return " ".join(_render("leaderboard/parts/own_place.html", context))


def _render(template: str, context: dict[str, Any]) -> list[str]:
    return [text for line in render_to_string(template, context).split("\n") if (text := line.strip())]
