"""A pack's or a challenge's results, for its owner, who knows the words."""

import csv
import io
import re

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.rules.guessing import Status
from game.selectors.play_reports import PlayReport
from game.snapshots.games import Snapshot, rows_of

# Also after a separator, because a spreadsheet that expects the other one begins a cell there.
_FORMULA_START = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+@-])""")


def report_snapshot(report: PlayReport) -> Snapshot:
    return {
        "players": [
            {
                "name": player.name,
                "games": [
                    {
                        "word": game.puzzle.spelling,
                        "status": game.status,
                        "rows": rows_of(game, letters=True),
                        "hints": len(game.hints),
                        "knew_answer": game.shown,
                    }
                    for game in player.games
                ],
            }
            for player in report.players
        ]
    }


def report_csv(report: PlayReport) -> bytes:
    """One line a game, in the reader's language."""
    statuses: dict[str, str] = {
        Status.WON: pgettext("spreadsheet", "won"),
        Status.LOST: pgettext("spreadsheet", "lost"),
        Status.PLAYING: pgettext("spreadsheet", "playing"),
    }
    text = io.StringIO()
    # Where the comma is the decimal sign, Excel parts columns at semicolons.
    writer = csv.writer(text, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    writer.writerow(_("name,word,status,guesses,hints,rows").split(","))
    for player in report.players:
        for game in player.games:
            facts = [game.puzzle.spelling, statuses[game.status], len(game.guesses), len(game.hints)]
            writer.writerow([_FORMULA_START.sub("'", player.name), *facts, " ".join(game.words)])
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")
