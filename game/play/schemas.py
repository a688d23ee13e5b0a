from datetime import datetime
from typing import Literal

from ninja import Field, Schema

from core.api import Body
from game.games.schemas import GameOut
from wordlists.languages import DEFAULT


class PuzzleChoice(Body):
    """Either `edition` and `mode`, or `puzzle`, or `pack`."""

    edition: str | None = None
    mode: Literal["daily", "free"] | None = None
    language: str = DEFAULT
    puzzle: str | None = None
    timezone: str | None = None
    hard: bool | None = None
    pack: str | None = None


class RoomChoice(PuzzleChoice):
    """`paced` gives the room a closing time, and lets its series move on by themselves."""

    paced: bool = False


class GuessIn(Body):
    word: str
    row: int


class HintIn(Body):
    number: int


class GameChange(Body):
    hard: bool


class ChallengeIn(Body):
    edition: str
    language: str = DEFAULT
    word: str


class ChallengeOut(Schema):
    puzzle: str
    url: str


class TodayOut(Schema):
    puzzle: str
    number: int
    now: datetime
    next_at: datetime
    unfinished: str | None


class MeaningOut(Schema):
    text: str
    url: str


class GameChoice(PuzzleChoice):
    """`edition` and `mode`, or else `puzzle`, `pack`, `duel` or `assignment`."""

    resume: bool = False
    duel: str | None = None
    assignment: str | None = None
    word: int | None = Field(
        None, description="With `assignment`: that word, from 1, if it is not the first unfinished."
    )
    ghost: str | None = Field(None, description="With `puzzle`: the game whose player is to be told how this one goes.")
    remember_language: bool | None = None
    with_today: bool = Field(False, description="Add `today` to a daily, as `/api/today` gives it.")

    @property
    def chooses_language(self) -> bool:
        """Unless the request says so, a friend's link is no choice of language, and neither is leaving it out."""
        named = self.puzzle is None and "language" in self.model_fields_set
        return self.pack is None and (named if self.remember_language is None else self.remember_language)


class WordCheckOut(Schema):
    accepted: bool


class WordLanguage(Body):
    language: str


class OpenedGameOut(GameOut):
    today: TodayOut | None = None
