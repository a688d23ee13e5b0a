"""The games of made-up players. They obey the rules, but their guesses are random words."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from random import Random
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from game.models import Entry, Game, Puzzle, Round, Series
from game.puzzles.services import daily_puzzle
from game.rules import calendar, seeds
from game.rules.clocks import to_millisecond
from game.rules.guessing import Status
from game.rules.ranking import Ranking, Solve, rank
from game.words import lexicon
from leaderboard.demo.tables import Table
from leaderboard.statistics.results import Variant

RACERS = 3
# Of each player's games, as far as there are rivals and days enough. The rest is free play.
RACED, DAILY = 0.15, 0.7
SKIPPED_DAYS, STILL_PLAYING, HINTED = 0.1, 0.6, 0.1
# How often a word is found on the first guess, the second, and so on. Past the last row it is a loss.
_FOUND_ON = (1, 6, 22, 32, 22, 10, 4, 2, 1)
_GUESSES_NEEDED = [guesses for guesses, times in enumerate(_FOUND_ON, 1) for _ in range(times)]
_SECONDS_A_GUESS = 20
_LONGEST_GAME = timedelta(seconds=_SECONDS_A_GUESS * len(_FOUND_ON))


@dataclass
class Character:
    id: UUID
    name: str
    zone: str
    games_left: int


class _Word(NamedTuple):
    puzzle_id: int
    answer: str


class _Played(NamedTuple):
    game_id: UUID
    won: bool
    rows: int
    hints: int


class Play:
    def __init__(self, chance: Random, variants: list[Variant], days: int) -> None:
        self._chance, self._days, self._now = chance, days, timezone.now()
        self._answers = cache(_answers)
        self._seeds: set[str] = set()
        # Drawn as the server draws them, before any other puzzle takes an id.
        self._dailies = {
            (variant, day): _Word(puzzle.id, puzzle.answer)
            for variant in variants
            for current in [calendar.current_days(variant.edition, self._now)]
            for day in [*(current[0] - back * calendar.DAY for back in range(days - 1, 0, -1)), *current]
            for puzzle in [daily_puzzle(*variant, day)]
        }
        self.tables = self._puzzles, self._games, self._series, self._rounds, self._entries = [
            Table(model) for model in (Puzzle, Game, Series, Round, Entry)
        ]

    def new_id(self) -> UUID:
        return UUID(int=self._chance.getrandbits(128), version=4)

    def add_games(self, circle: list[Character], variant: Variant) -> None:
        keenest = sorted(circle, key=lambda character: -character.games_left)
        for start in range(0, len(circle) - RACERS + 1, RACERS):
            racers = keenest[start : start + RACERS]
            for _ in range(int(racers[-1].games_left * RACED)):
                self._add_race(racers, variant)
        for character in circle:
            self._add_dailies(character, variant)
            while character.games_left:
                self._add_game(character, variant, self._fresh_word(variant), self._some_moment())

    def _add_dailies(self, character: Character, variant: Variant) -> None:
        chance, clock = self._chance, (variant.edition, character.zone)
        wanted = min(round(character.games_left * DAILY), self._days)
        away = 0 if chance.random() < STILL_PLAYING else chance.randint(0, self._days - wanted)
        today = calendar.today(*clock, self._now)
        for back in range(away, self._days):
            day = today - back * calendar.DAY
            morning = calendar.day_begins(*clock, day)
            span = min(self._now - morning, timedelta(hours=23)) - _LONGEST_GAME
            if not wanted:
                return
            if chance.random() >= SKIPPED_DAYS and span > timedelta():
                begun_at = morning + span * chance.random()
                until = calendar.counts_until(*clock, day, begun_at)
                self._add_game(character, variant, self._dailies[variant, day], begun_at, until)
                wanted -= 1

    def _add_race(self, racers: list[Character], variant: Variant) -> None:
        word, starts_at = self._fresh_word(variant), self._some_moment()
        round_id = self._rounds.add(
            id=self.new_id(),
            number=1,
            series_id=self._series.add(id=self.new_id(), finished_at=starts_at + _LONGEST_GAME),
            puzzle_id=word.puzzle_id,
            starts_at=starts_at,
            ended_at=starts_at + _LONGEST_GAME,
        )
        games = {racer.name: self._add_game(racer, variant, word, starts_at) for racer in racers}
        solves = {name: Solve(game.rows, game.hints, game.rows) for name, game in games.items() if game.won}
        ranks = rank(solves, Ranking.GUESSES)
        for name, game in games.items():
            self._entries.add(
                round_id=round_id,
                racer=self.new_id(),
                game_id=game.game_id,
                name=name,
                finished=True,
                rows=game.rows,
                hints=game.hints,
                rank=ranks.get(name),
            )

    def _add_game(
        self, character: Character, variant: Variant, word: _Word, at: datetime, counts_until: datetime | None = None
    ) -> _Played:
        chance, most = self._chance, len(word.answer) + 1
        needed = chance.choice(_GUESSES_NEEDED)
        tried = chance.sample(self._answers(variant, len(word.answer)), min(needed, most + 1))
        words = [*[each for each in tried if each != word.answer][: needed - 1], word.answer][:most]
        hints = [{"letter": chance.choice(word.answer), "position": None, "row": 0}] if chance.random() < HINTED else []
        won, clock = words[-1] == word.answer, to_millisecond(at.timestamp())
        game_id = self._games.add(
            id=self.new_id(),
            player_id=character.id,
            puzzle_id=word.puzzle_id,
            guesses=[{"word": each, "at": clock + row * _SECONDS_A_GUESS} for row, each in enumerate(words, 1)],
            hints=hints,
            status=(Status.WON if won else Status.LOST).value,
            opened_at=at,
            begun_at=at,
            finished_at=at + timedelta(seconds=_SECONDS_A_GUESS * len(words)),
            counts=counts_until is not None or variant.edition.free_play_counts,
            counts_until=counts_until,
        )
        character.games_left -= 1
        return _Played(game_id, won, len(words), len(hints))

    def _fresh_word(self, variant: Variant) -> _Word:
        while (key := "".join(self._chance.choices(seeds.SEED_SYMBOLS, k=seeds.SEED_LENGTH))) in self._seeds:
            pass
        self._seeds.add(key)
        answer = self._chance.choice(self._answers(variant, None))
        facts = {"kind": Puzzle.Kind.FREE.value, "edition": variant.edition.slug, "language": variant.language}
        return _Word(self._puzzles.add(key=key, answer=answer, max_guesses=len(answer) + 1, **facts), answer)

    def _some_moment(self) -> datetime:
        return self._now - _LONGEST_GAME - timedelta(days=self._days - 1) * self._chance.random()


def _answers(variant: Variant, length: int | None) -> list[str]:
    return sorted(
        word for word in lexicon.answers(variant.edition.slug, variant.language) if length in (None, len(word))
    )
