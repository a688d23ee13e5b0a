"""The API's shapes of a game. Ninja's `Schema` would read each field of each guess's reply in Python."""

from datetime import date
from typing import Literal

from pydantic import BaseModel


class RowOut(BaseModel):
    word: str | None
    marks: str


class HintOut(BaseModel):
    letter: str
    position: int | None


class PuzzleFacts(BaseModel):
    puzzle: str
    edition: str
    language: str
    length: int
    max_guesses: int
    grids: int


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
    day: date | None
    spelling: str | None
    clue: str | None
    term: str | None
    keyboard: list[str] | None


class GhostOut(PuzzleFacts):
    name: str
    status: str
    hints: int
    rows: list[RowOut]
    times: list[float]
    your_seconds: float | None
    knew_answer: bool
    you_knew_answer: bool


class RoomOut(BaseModel):
    code: str
    url: str
