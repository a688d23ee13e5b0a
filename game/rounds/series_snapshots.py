"""A series' table. It holds no letters, so it is the same for everyone."""

from collections.abc import Mapping
from uuid import UUID

from game.games.snapshots import Snapshot
from game.models import Round
from game.rounds.series import Entrant, SeriesRecord, entrants_of, tally_of
from game.rules.formats.tally import Tally
from game.rules.titles import titles

# A guest's entries may go to their account between the reading of a tally and that of its names.
_UNKNOWN = Entrant("", bot=False)


def series_snapshot(record: SeriesRecord) -> Snapshot:
    first, last = record.rounds[0], record.rounds[-1]
    # Without its room, it cannot go on.
    finished = record.series.finished_at is not None or last.room_id is None
    tally = tally_of(last)
    before = first.previous.series if first.previous else None
    return {
        "finished": finished,
        "format": last.format,
        "legs": last.series_length,
        "edition": last.puzzle.edition,
        "language": last.puzzle.language,
        "rounds": [round.path for round in record.rounds if round.ended_at],
        "previous": before.path if before else None,
        **standings_snapshot(last, tally, entrants_of(last, tally), finished=finished),
    }


def standings_snapshot(latest: Round, tally: Tally, entrants: Mapping[UUID, Entrant], *, finished: bool) -> Snapshot:
    rules = latest.rules
    out = rules.out(tally)
    return {
        "table": [
            {
                "id": str(line.racer),
                **entrants.get(line.racer, _UNKNOWN)._asdict(),
                "points": line.points,
                "wins": line.wins,
                "rank": line.rank,
                "team": line.team,
                "former_teams": [earnings._asdict() for earnings in line.former_teams],
                "out": line.racer in out,
            }
            for line in rules.table(tally)
        ],
        "team_table": [line._asdict() for line in rules.team_table(tally)],
        "winners": [str(racer) for racer in rules.winners(tally)] if finished else [],
        "titles": [
            {"title": title.name, "racer": str(title.racer), "figure": title.figure}
            for title in (titles(rules, tally) if finished else [])
        ],
    }
