"""What viewers are shown of racers' boards, a round's results and a series' table."""

from collections.abc import Container, Mapping, Sequence
from uuid import UUID

from game.games.sight import sees_letters
from game.games.snapshots import Snapshot, answer_facts, puzzle_facts, rows_of, times_of
from game.models import Entry, Game, Round, Seat
from game.rounds.queries import Entrant, SeriesRecord, by_racer, entrants_of, tally_of
from game.rules.cast import bot_named
from game.rules.formats.tally import Tally
from game.rules.formats.titles import titles
from game.rules.guessing import Status
from game.rules.marks import marks_at

DID_NOT_FINISH, WAITING = "did_not_finish", "waiting"


def results_snapshot(
    round: Round, entries: list[Entry], own_game: Game | None, later_games: Mapping[int, Game]
) -> Snapshot:
    """An ended round, with the time of every row for the replay. `later_games` are the viewer's, by puzzle id."""
    puzzles = {1: round.puzzle} | {entry.stage: entry.game.puzzle for entry in entries}
    own_games = {round.puzzle_id: own_game, **later_games}
    seen = {stage for stage, puzzle in puzzles.items() if sees_letters(own_games.get(puzzle.id), round_over=True)}
    you = next((entry.racer for entry in entries if entry.game == own_game), None)
    return {
        **puzzle_facts(round.puzzle),
        "puzzle": round.puzzle.key,
        "label": round.puzzle.label,
        "ranking": round.ranking,
        "format": round.format,
        "series": round.series.path if round.series else None,
        "you": str(you) if you else None,
        **answer_facts(round.puzzle if 1 in seen else None),
        "words": [
            {"url": puzzle.path, **answer_facts(puzzle if stage in seen else None)}
            for stage, puzzle in sorted(puzzles.items())
        ],
        "racers": [
            _recording(round, stages, puzzles if racer == you else seen) for racer, stages in by_racer(entries).items()
        ],
    }


def row_snapshot(round: Round, racer: UUID, game: Game, row: int, version: int, *, stage: int) -> Snapshot:
    """With its letters."""
    words = game.words
    last = row == len(words) and game.finished
    return {
        "type": "row",
        "version": version,
        "round": round.number,
        "racer": str(racer),
        "board": stage,
        "row": row,
        "marks": marks_at(words, row, game.puzzle.answer),
        "word": words[row - 1],
        "status": game.status if last else Status.PLAYING.value,
        "seconds": times_of(game, round.starts_at)[-1] if last else None,
    }


def without_letters(row: Snapshot) -> Snapshot:
    return row | {"word": None}


def racer_snapshot(round: Round, stages: Sequence[Entry], letters: bool) -> Snapshot:
    """With their current stage in full, and of those before it only what ranks them.

    Where the round ended on a word that they had only been dealt, the stage before it has its rows too.
    """
    *earlier, entry = stages
    current, before = _stage(round, entry, letters), [_outcome(round, each) for each in earlier]
    if earlier and round.ended_at and not current["rows"]:
        before[-1]["rows"] = rows_of(earlier[-1].game, letters)
    return {
        "id": str(entry.racer),
        "name": entry.name,
        "bot": bool(entry.bot),
        "face": bot_named(entry.name, entry.bot).face if entry.bot else None,
        "rank": entry.rank if round.ended_at else None,
        "ranked": entry.ranked,
        "left": entry.left,
        "team": entry.team,
        "board": entry.stage,
        "solved": sum(stage["status"] == Status.WON for stage in [*before, current]),
        "earlier": [stage | {"guesses": len(each.game.guesses)} for each, stage in zip(earlier, before, strict=True)],
        **current,
    }


def waiting_racer(seat: Seat, team: int | None) -> Snapshot:
    return {
        "id": str(seat.id),
        "name": seat.name,
        "bot": bool(seat.bot),
        "face": bot_named(seat.name, seat.bot).face if seat.bot else None,
        "rank": None,
        "ranked": True,
        "left": False,
        "team": team,
        "board": 1,
        "solved": 0,
        "earlier": [],
        "status": WAITING,
        "seconds": None,
        "rows": [],
        "hints": 0,
    }


def _recording(round: Round, stages: Sequence[Entry], seen: Container[int]) -> Snapshot:
    *earlier, current = [
        _stage(round, entry, entry.stage in seen)
        | {"guesses": entry.rows, "times": times_of(entry.game, round.starts_at)[: entry.rows]}
        for entry in stages
    ]
    return racer_snapshot(round, stages, letters=False) | current | {"earlier": earlier}


def _stage(round: Round, entry: Entry, letters: bool) -> Snapshot:
    """Once the round is over a stage stands still, even if its game is finished alone later."""
    over = round.ended_at is not None
    return {
        **_outcome(round, entry),
        "rows": rows_of(entry.game, letters)[: entry.rows if over else None],
        "hints": entry.hints if over else len(entry.game.hints),
    }


def _outcome(round: Round, entry: Entry) -> Snapshot:
    game, over = entry.game, round.ended_at is not None
    finished = entry.finished if over else game.finished and not entry.left
    return {
        "status": DID_NOT_FINISH if (over or entry.left) and not finished else game.status,
        "seconds": times_of(game, round.starts_at)[-1] if finished else None,
    }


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
