"""A pack's or a challenge's results, for its owner, who knows the words."""

import csv
import io
import re
from zoneinfo import ZoneInfo

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.games.snapshots import Snapshot, rows_of
from game.packs.reports import Attempt, PlayReport
from game.rules.guessing import Status

# Also after a separator, because a spreadsheet that expects the other one begins a cell there.
_FORMULA_START = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+@-])""")


def report_snapshot(report: PlayReport) -> Snapshot:
    players = [
        {"name": player.name, "solved": player.solved, "games": [attempt_snapshot(each) for each in player.attempts]}
        for player in report.players
    ]
    return {"words": len(report.words), "players": players}


def attempt_snapshot(attempt: Attempt) -> Snapshot:
    game = attempt.game
    return {
        "word": game.puzzle.spelling,
        "status": attempt.status,
        "rows": rows_of(game, letters=True)[: len(attempt.words)],
        "hints": attempt.hints,
        "knew_answer": game.shown,
        "cut_off": attempt.cut_off is not None,
        "played_at": attempt.played_at,
    }


def report_csv(report: PlayReport, zone: str) -> bytes:
    """One line a game, in the reader's language and on their clock."""
    statuses: dict[str, str] = {
        Status.WON: pgettext("spreadsheet", "won"),
        Status.LOST: pgettext("spreadsheet", "lost"),
        Status.PLAYING: pgettext("spreadsheet", "playing"),
    }
    cut_off, seen = _("Not solved in the round"), _("Had seen the word")
    text = io.StringIO()
    # Where the comma is the decimal sign, Excel parts columns at semicolons.
    writer = csv.writer(text, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    writer.writerow(_("name,word,status,guesses,hints,rows,note,date,words solved,out of").split(","))
    for player in report.players:
        for each in player.attempts:
            name, word = _FORMULA_START.sub("'", player.name), each.game.puzzle.spelling
            play = [statuses[each.status], len(each.words), each.hints, " ".join(each.words)]
            note = " · ".join([cut_off] * bool(each.cut_off) + [seen] * each.game.shown)
            date = f"{each.played_at.astimezone(ZoneInfo(zone)):%Y-%m-%d %H:%M}"
            writer.writerow([name, word, *play, note, date, player.solved, len(report.words)])
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")
