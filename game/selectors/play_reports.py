"""How a pack or a challenge was played. Only its owner may be shown this."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import mean
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery

from game.models import Entry, Game, Pack, Puzzle

MOST_HARDEST = 5


@dataclass
class PlayerReport:
    # Blank for someone who has never given one.
    name: str
    games: list[Game]

    @property
    def solved(self) -> int:
        return sum(game.won for game in self.games)


@dataclass
class WordReport:
    word: str
    # But for those of players who had been shown the word.
    games: list[Game]

    @property
    def solved(self) -> int:
        return sum(game.won for game in self.games)

    @property
    def mean_guesses(self) -> float | None:
        """Of its solves."""
        return mean(len(game.guesses) for game in self.games if game.won) if self.solved else None


@dataclass
class PlayReport:
    players: list[PlayerReport]
    words: list[WordReport]

    @property
    def hardest(self) -> list[WordReport]:
        """The least often solved, and then those that took the most guesses."""
        played = [word for word in self.words if word.games]
        played.sort(key=lambda word: (word.solved / len(word.games), -(word.mean_guesses or 0)))
        return played[: min(MOST_HARDEST, len(played) // 2)]


def pack_report(pack: Pack) -> PlayReport:
    spellings = {answer: spelling for answer, (spelling, _clue) in zip(pack.answers, pack.lines, strict=True)}
    return _report(Game.objects.filter(puzzle__pack=pack).exclude(player=pack.owner_id), spellings)


def challenge_report(puzzle: Puzzle) -> PlayReport:
    return _report(puzzle.games.exclude(player=puzzle.setter_id), {puzzle.answer: puzzle.spelling})


def _report(games: QuerySet[Game], spellings: Mapping[str, str]) -> PlayReport:
    """A player's first game on each word. Words that were edited out come last."""
    raced_as = Entry.objects.filter(game=OuterRef("id")).order_by("-id").values("name")[:1]
    begun = games.filter(begun_at__isnull=False, duplicate=False).annotate(raced_as=Subquery(raced_as))
    names: dict[UUID, str] = {}
    by_word: dict[str, dict[UUID, Game]] = {word: {} for word in spellings}
    for game in begun.prefetch_related("puzzle", "player").order_by("begun_at"):
        if player := game.player:
            names[player.id] = player.name or game.raced_as or names.get(player.id, "")
            by_word.setdefault(game.puzzle.answer, {}).setdefault(player.id, game)
    players = [
        PlayerReport(name, [played[player_id] for played in by_word.values() if player_id in played])
        for player_id, name in names.items()
    ]
    return PlayReport(
        sorted(players, key=lambda player: (not player.name, player.name.casefold())),
        [
            WordReport(spellings.get(word, word), [game for game in played.values() if not game.shown])
            for word, played in by_word.items()
        ],
    )
