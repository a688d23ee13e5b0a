"""The API's shapes of results and series."""

from ninja import Schema

from game.games.schemas import PuzzleFacts, RowOut


class StageOut(Schema):
    status: str
    rows: list[RowOut]
    hints: int
    seconds: float | None
    times: list[float]
    guesses: int


class RacerOut(StageOut):
    id: str
    name: str
    rank: int | None
    ranked: bool
    bot: bool
    team: int | None
    board: int
    solved: int
    earlier: list[StageOut]
    left: bool


class WordOut(Schema):
    url: str
    answer: str | None
    spelling: str | None


class ResultsOut(PuzzleFacts):
    label: str
    ranking: str
    you: str | None
    answer: str | None
    racers: list[RacerOut]
    can_reveal: bool
    room: str | None
    format: str
    series: str | None
    words: list[WordOut]
    spelling: str | None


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
    former_teams: list[FormerTeamOut]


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
