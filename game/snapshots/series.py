"""A series' table. It holds no letters, so it is the same for everyone."""

from collections.abc import Iterable, Sequence

from game.models import Entry, Round
from game.models.series import result_of
from game.rules.titles import titles
from game.selectors.rooms import RoomRecord
from game.selectors.series import SeriesRecord
from game.snapshots.games import Snapshot


def series_snapshot(record: SeriesRecord) -> Snapshot:
    first, last = record.rounds[0], record.rounds[-1]
    # Without its room, it cannot go on.
    finished = record.series.finished_at is not None or last.room_id is None
    before = first.previous.series if first.previous else None
    return {
        "finished": finished,
        "format": last.format,
        "legs": last.series_length,
        "edition": last.puzzle.edition,
        "language": last.puzzle.language,
        "rounds": [round.path for round in record.rounds if round.ended_at],
        "previous": before.path if before else None,
        **standings(last, record.entries, finished=finished),
    }


def room_standings(record: RoomRecord) -> Snapshot | None:
    """Return the standings that a room shows between rounds."""
    round = record.room.round
    if round is None or round.ended_at is None:
        return None
    return standings(round, [*record.earlier, record.entries.values()], finished=record.room.series_under_way is None)


def standings(latest: Round, rounds: Sequence[Iterable[Entry]], *, finished: bool) -> Snapshot:
    """From the entries of the ended rounds. A racer goes by the name that they last raced under."""
    results, rules = [result_of(entries) for entries in rounds], latest.rules
    last_entry = {entry.racer: entry for entries in rounds for entry in entries}
    out = rules.out(results)
    return {
        "table": [
            {
                "id": str(line.racer),
                "name": last_entry[line.racer].name,
                "bot": bool(last_entry[line.racer].bot),
                "points": line.points,
                "wins": line.wins,
                "rank": line.rank,
                "team": line.team,
                "out": line.racer in out,
            }
            for line in rules.table(results)
        ],
        "team_table": [line._asdict() for line in rules.team_table(results)],
        "winners": [str(racer) for racer in rules.winners(results)] if finished else [],
        "titles": [
            {"title": title.name, "racer": str(title.racer), "figure": title.figure}
            for title in (titles(rules, results) if finished else [])
        ],
    }
