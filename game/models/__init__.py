from game.models.curation import (
    Answer as Answer,
    Change as Change,
    Decision as Decision,
    GuessDecision as GuessDecision,
    Pin as Pin,
    RefusedGuess as RefusedGuess,
    Report as Report,
)
from game.models.duels import Duel as Duel, EndedRivalry as EndedRivalry
from game.models.games import Game as Game, GhostRace as GhostRace
from game.models.packs import Pack as Pack
from game.models.puzzles import Puzzle as Puzzle, Server as Server
from game.models.ratings import Rating as Rating, RatingChange as RatingChange
from game.models.rooms import Connection as Connection, Process as Process, Room as Room, Seat as Seat
from game.models.rounds import BotMove as BotMove, Entry as Entry, Round as Round, Series as Series
