from datetime import date, datetime
from typing import Literal

from ninja import Schema

from core.api import Body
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


class MatchChoice(Body):
    edition: str
    language: str = DEFAULT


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


class RowOut(Schema):
    word: str | None
    marks: str


class HintOut(Schema):
    letter: str
    position: int | None


class PuzzleFacts(Schema):
    puzzle: str
    edition: str
    language: str
    length: int
    max_guesses: int


class GameOut(PuzzleFacts):
    id: str
    url: str
    kind: Literal["daily", "free", "challenge", "run", "pack"]
    number: int | None
    label: str
    hard: bool
    status: Literal["playing", "won", "lost"]
    rows: list[RowOut]
    hints: list[HintOut]
    answer: str | None
    points: int | None
    stars: int | None
    share: str | None
    counts: bool | None
    day: date | None = None
    spelling: str | None = None
    clue: str | None = None
    term: str | None = None
    keyboard: list[str] | None = None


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


class RoomOut(Schema):
    code: str
    url: str


class RatingOut(Schema):
    rating: int
    matches: int
    provisional: bool


class GhostOut(PuzzleFacts):
    name: str
    status: str
    hints: int
    rows: list[RowOut]
    times: list[float]
    your_seconds: float | None
    knew_answer: bool = False
    you_knew_answer: bool = False


class BoardOut(Schema):
    status: str
    rows: list[RowOut]
    hints: int
    seconds: float | None
    times: list[float]
    guesses: int = 0


class RacerOut(BoardOut):
    id: str
    name: str
    rank: int | None
    ranked: bool
    bot: bool = False
    team: int | None = None
    board: int = 1
    solved: int = 0
    earlier: list[BoardOut] = []
    left: bool = False


class WordOut(Schema):
    url: str
    answer: str | None
    spelling: str | None = None


class ResultsOut(PuzzleFacts):
    label: str
    ranking: str
    you: str | None
    answer: str | None
    racers: list[RacerOut]
    can_reveal: bool
    room: str | None
    format: str = "classic"
    series: str | None = None
    words: list[WordOut] = []
    spelling: str | None = None


class FormerTeamOut(Schema):
    team: int
    points: int
    wins: int


class LineOut(Schema):
    id: str
    name: str
    bot: bool
    points: int
    wins: int
    rank: int
    team: int | None
    out: bool
    former_teams: list[FormerTeamOut] = []


class TeamLineOut(Schema):
    team: int
    points: float
    rank: int


class TitleOut(Schema):
    title: str
    racer: str
    figure: float


class SeriesOut(Schema):
    finished: bool
    table: list[LineOut]
    rounds: list[str]
    format: str
    legs: int
    edition: str
    language: str
    team_table: list[TeamLineOut]
    winners: list[str]
    titles: list[TitleOut]
    previous: str | None
    you: str | None
    room: str | None
