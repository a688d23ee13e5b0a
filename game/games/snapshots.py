from datetime import datetime
from typing import Any
from urllib.parse import quote

from core.refusals import not_found
from game.games.sight import sees_letters
from game.models import Game, Puzzle
from game.puzzles.sharing import game_share
from game.rules.clocks import clock_readings, to_millisecond
from game.rules.marks import marks_of_rows
from game.rules.packs import key_rows
from game.words import lexicon
from wordlists.languages import language_named

Snapshot = dict[str, Any]


def game_snapshot(game: Game, origin: str, language: str | None = None) -> Snapshot:
    """A game, for its own player. `language` is theirs, where it is not the active one."""
    puzzle, over = game.puzzle, game.finished
    url = origin + puzzle.path
    return {
        **puzzle_facts(puzzle),
        "id": str(game.id),
        "puzzle": puzzle.key,
        "url": url,
        "kind": puzzle.kind,
        "number": puzzle.number,
        "day": puzzle.day.isoformat() if puzzle.day else None,
        "label": puzzle.label,
        "clue": (puzzle.clue if over else puzzle.safe_clue) or None,
        "term": puzzle.term,
        "keyboard": key_rows(puzzle.letters) or None,
        "hard": game.hard,
        "status": game.status,
        "rows": rows_of(game, letters=True),
        "hints": [{"letter": hint["letter"], "position": hint["position"]} for hint in game.hints],
        **answer_facts(puzzle if over else None),
        "points": game.points if over else None,
        "stars": game.stars if over else None,
        "share": game_share(game, url, language) if over else None,
        "counts": game.counts if over else None,
    }


def meaning_of(game: Game) -> Snapshot:
    puzzle = game.puzzle
    if not game.finished:
        raise not_found()
    if puzzle.grids > 1:
        return {"text": "", "url": ""}
    url = language_named(puzzle.language).dictionary_url.format(word=quote(puzzle.spelling))
    return {"text": lexicon.meaning(puzzle.language, puzzle.answer), "url": url}


def ghost_snapshot(recorded: Game, own_game: Game | None, now: datetime) -> Snapshot:
    """A finished game as a recording to race against."""
    letters = sees_letters(own_game, round_over=False)
    return {
        **puzzle_facts(recorded.puzzle),
        "puzzle": recorded.puzzle.key,
        "name": recorded.player.name if recorded.player else "",
        "status": recorded.status,
        "hints": len(recorded.hints),
        "rows": rows_of(recorded, letters),
        "times": _clock_readings(recorded),
        "knew_answer": recorded.shown,
        "you_knew_answer": bool(own_game and own_game.shown),
        "your_seconds": _clock_readings(own_game, now)[-1] if own_game and own_game.begun_at else None,
    }


def _clock_readings(game: Game, now: datetime | None = None) -> list[float]:
    """At each guess, and `now` while it is unfinished."""
    running = [now.timestamp()] if now and not game.finished else []
    return clock_readings(game.opened_at.timestamp(), [*(guess["at"] for guess in game.guesses), *running])


def puzzle_facts(puzzle: Puzzle) -> Snapshot:
    return {
        "edition": puzzle.edition,
        "language": puzzle.language,
        "length": puzzle.length,
        "max_guesses": puzzle.max_guesses,
        "grids": puzzle.grids,
    }


def answer_facts(shown: Puzzle | None) -> Snapshot:
    return {"answer": shown and shown.answer, "spelling": shown and shown.spelling}


def rows_of(game: Game, letters: bool) -> list[Snapshot]:
    rows = zip(words := game.words, marks_of_rows(words, game.puzzle.answer), strict=True)
    return [{"word": word if letters else None, "marks": marks} for word, marks in rows]


def times_of(game: Game, start: datetime) -> list[float]:
    began = start.timestamp()
    return [max(0, to_millisecond(guess["at"] - began)) for guess in game.guesses]
