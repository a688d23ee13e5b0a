from game.models.curation import Answer, Change, Decision, GuessDecision, Pin
from game.models.games import Game
from game.models.packs import Pack
from game.models.presence import Connection, Process
from game.models.puzzles import Puzzle, Server
from game.models.ratings import Rating, RatingChange
from game.models.reports import RefusedGuess, Report
from game.models.rooms import Room, Seat
from game.models.rounds import BotMove, Entry, Round
from game.models.series import Series

__all__ = [
    "Answer",
    "BotMove",
    "Change",
    "Connection",
    "Decision",
    "Entry",
    "Game",
    "GuessDecision",
    "Pack",
    "Pin",
    "Process",
    "Puzzle",
    "Rating",
    "RatingChange",
    "RefusedGuess",
    "Report",
    "Room",
    "Round",
    "Seat",
    "Series",
    "Server",
]
