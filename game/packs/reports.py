"""How a pack or a challenge was played. Only its owner may be shown this, and each player their own part."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import mean
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _, pgettext

from accounts.models import MAX_NAME_LENGTH, Player
from game.games.snapshots import Snapshot, rows_of
from game.models import Entry, Game, Pack, Puzzle, Seat
from game.rules.guessing import Status
from game.rules.text.names import told_apart

MOST_HARDEST = 5


@dataclass
class Attempt:
    """A game as it counts. One that a round cut off stays as it stood then, since the word was shown after that."""

    game: Game
    # Its boards in rounds, oldest first.
    entries: Sequence[Entry]

    @property
    def cut_off(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.round.ended_at and not entry.finished), None)

    @property
    def status(self) -> str:
        return Status.LOST if self.cut_off else self.game.status

    @property
    def solved(self) -> bool:
        return self.status == Status.WON and not self.game.shown

    @property
    def words(self) -> list[str]:
        return self.game.words[: self.cut_off.rows] if self.cut_off else self.game.words

    @property
    def hints(self) -> int:
        return self.cut_off.hints if self.cut_off else len(self.game.hints)

    @property
    def played_at(self) -> datetime:
        return min(filter(None, [self.game.begun_at, *(entry.round.starts_at for entry in self.entries)]))


@dataclass
class PlayerReport:
    # Blank for someone who has never given one.
    name: str
    attempts: list[Attempt]
    # These two are of the words that the pack has now.
    solved: int
    unplayed: list[str]


@dataclass
class WordReport:
    word: str
    clue: str
    # But for those of players who had been shown the word.
    attempts: list[Attempt]

    @property
    def solved(self) -> int:
        return sum(attempt.solved for attempt in self.attempts)

    @property
    def mean_guesses(self) -> float | None:
        """Of its solves."""
        return mean(len(attempt.words) for attempt in self.attempts if attempt.solved) if self.solved else None


@dataclass
class PlayReport:
    players: list[PlayerReport]
    words: list[WordReport]

    @property
    def hardest(self) -> list[WordReport]:
        """The least often solved, and then those that took the most guesses."""

        def ease(word: WordReport) -> tuple[float, float]:
            return word.solved / len(word.attempts), -(word.mean_guesses or 0)

        played = [word for word in self.words if word.attempts]
        played.sort(key=ease)
        return [word for word in played[: min(MOST_HARDEST, len(played) // 2)] if ease(word) < ease(played[-1])]


def pack_report(pack: Pack) -> PlayReport:
    return _report(Game.objects.filter(puzzle__pack=pack).exclude(player=pack.owner_id), lines_of(pack))


def challenge_report(puzzle: Puzzle) -> PlayReport:
    return _report(puzzle.games.exclude(player=puzzle.setter_id), {puzzle.answer: (puzzle.spelling, "")})


def own_report(pack: Pack, player: Player) -> PlayerReport:
    """For someone who has played it."""
    return _report(Game.objects.filter(puzzle__pack=pack, player=player), lines_of(pack)).players[0]


def was_played(path: str) -> Q:
    """Of the games at that path: begun, or sat through in a round."""
    return Q(**{f"{path}begun_at__isnull": False}) | Q(**{f"{path}entries__round__ended_at__isnull": False})


def lines_of(pack: Pack) -> dict[str, tuple[str, str]]:
    return dict(zip(pack.answers, pack.lines, strict=True))


def _report(games: QuerySet[Game], lines: Mapping[str, tuple[str, str]]) -> PlayReport:
    """A player's first attempt at each word. Words that were edited out come last, and score nothing."""
    by_player: dict[Player, dict[str, Attempt]] = defaultdict(dict)
    for attempt in sorted(_attempts(games), key=lambda attempt: attempt.played_at):
        if player := attempt.game.player:
            by_player[player].setdefault(attempt.game.puzzle.answer, attempt)
    names = _names({player: list(own.values()) for player, own in by_player.items()})
    report = report_of([(names[player], own) for player, own in by_player.items()], lines)
    report.players.sort(key=lambda player: (not player.name, player.name.casefold()))
    return report


def report_of(
    attempts: Sequence[tuple[str, Mapping[str, Attempt]]], lines: Mapping[str, tuple[str, str]]
) -> PlayReport:
    """From each player's name and their attempts by word."""
    players = [
        PlayerReport(
            name,
            [own[word] for word in lines if word in own] + [own[word] for word in own if word not in lines],
            solved=sum(own[word].solved for word in lines if word in own),
            unplayed=[spelling for word, (spelling, _clue) in lines.items() if word not in own],
        )
        for name, own in attempts
    ]
    words = [
        WordReport(*line, [own[word] for _name, own in attempts if word in own and not own[word].game.shown])
        for word, line in lines.items()
    ]
    return PlayReport(players, words)


def _attempts(games: QuerySet[Game]) -> Iterable[Attempt]:
    entries: dict[UUID, list[Entry]] = defaultdict(list)
    for entry in Entry.objects.filter(game__in=games).prefetch_related("round").order_by("id"):
        entries[entry.game_id].append(entry)
    for game in games.filter(duplicate=False).prefetch_related("puzzle", "player"):
        if game.begun_at or any(entry.round.ended_at for entry in entries[game.id]):
            yield Attempt(game, entries[game.id])


def _names(attempts: Mapping[Player, Sequence[Attempt]]) -> dict[Player, str]:
    """Each player as their first room knew them, or as a host renamed them, or else as they were called at the time."""
    seats = {player: _names_by_seat(own) for player, own in attempts.items()}
    seat_ids = [seat for own in seats.values() for seat in own]
    renamed = set(Seat.objects.filter(id__in=seat_ids, renamed=True).values_list("id", flat=True))
    names: dict[Player, str] = {}
    # Racers first, so that they keep the numbers which their room gave them.
    for player in sorted(attempts, key=lambda player: not seats[player]):
        if own := seats[player]:
            name = own[max(own, key=renamed.__contains__)]
        else:
            name = next(filter(None, (attempt.game.played_as for attempt in attempts[player])), player.name)
        names[player] = name and told_apart(name, names.values(), MAX_NAME_LENGTH)
    return names


def _names_by_seat(attempts: Sequence[Attempt]) -> dict[UUID, str]:
    """The last name of each seat, from the first seat on."""
    entries = sorted((entry for attempt in attempts for entry in attempt.entries), key=lambda entry: entry.id)
    return {entry.racer: entry.name for entry in entries}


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


def report_rows(report: PlayReport, zone: str) -> Iterator[list[object]]:
    """A heading, and then one line a game, in the reader's language and on their clock."""
    yield [*_("name,word,status,guesses,hints,rows,note,date,words solved,out of").split(",")]
    for player in report.players:
        yield from player_rows(player, len(report.words), zone)


def player_rows(player: PlayerReport, words: int, zone: str) -> Iterator[list[object]]:
    statuses: dict[str, str] = {
        Status.WON: pgettext("spreadsheet", "won"),
        Status.LOST: pgettext("spreadsheet", "lost"),
        Status.PLAYING: pgettext("spreadsheet", "playing"),
    }
    for each in player.attempts:
        play = [statuses[each.status], len(each.words), each.hints, " ".join(each.words)]
        note = " · ".join(
            [_("Not solved in the round")] * bool(each.cut_off) + [_("Had seen the word")] * each.game.shown
        )
        date = f"{each.played_at.astimezone(ZoneInfo(zone)):%Y-%m-%d %H:%M}"
        yield [player.name, each.game.puzzle.spelling, *play, note, date, player.solved, words]
