"""Opening a game or a room, and playing a game over HTTP."""

from typing import cast

from django.utils import timezone
from ninja import Router

from accounts.identity.preferences import check_timezone, remember
from accounts.identity.visitors import Visitor, VisitorRequest
from accounts.models import Player
from core import limits
from core.api import REFUSALS, RefusalOut, origin_of, read_id
from core.lanes import Lane, in_lane
from core.refusals import malformed
from game import editions, signals
from game.duels.queries import linked_duel
from game.duels.services import next_game
from game.games import services as games
from game.games.queries import game_on, own_game, recorded_game, waiting_free_puzzle
from game.games.schemas import GameOut, GhostOut, RoomOut
from game.games.services import named_puzzle
from game.games.snapshots import Snapshot, game_snapshot, ghost_snapshot, meaning_of
from game.ghosts.services import note_ghost_race
from game.guesses import services as guesses
from game.models import Game, Pack, Puzzle, Room
from game.packs.queries import linked_pack
from game.packs.services import create_pack_room, next_puzzle
from game.play.schemas import (
    ChallengeIn,
    ChallengeOut,
    GameChange,
    GameChoice,
    GuessIn,
    HintIn,
    MeaningOut,
    OpenedGameOut,
    PuzzleChoice,
    RoomChoice,
    TodayOut,
    WordCheckOut,
    WordLanguage,
)
from game.puzzles.queries import unfinished_before
from game.puzzles.services import create_challenge, todays_puzzle
from game.rooms.services import create_room
from game.rules import calendar, seeds
from game.rules.editions import EDITIONS, WORD_LENGTHS, Edition
from game.rules.text.words import normalise
from game.words import lexicon
from game.words.names import named_player
from wordlists.languages import DEFAULT, languages


def read_choice(visitor: Visitor, choice: PuzzleChoice) -> tuple[Player, Edition, Puzzle | None]:
    """The puzzle is None when a fresh one is wanted."""
    _check_zone(choice)
    if choice.pack is not None:
        player, pack = read_pack_choice(visitor, choice, choice.pack)
        puzzle = next_puzzle(pack, player)
        return player, puzzle.rules, puzzle
    if choice.puzzle is not None:
        player = _player(visitor, choice)
        puzzle = named_puzzle(player, choice.puzzle, visitor.address)
        return player, puzzle.rules, puzzle
    edition = editions.offered(choice.edition, choice.language)
    if choice.mode is None:
        raise malformed()
    player = _player(visitor, choice)
    return (
        player,
        edition,
        todays_puzzle(player, edition, choice.language) if choice.mode == "daily" else None,
    )


def read_pack_choice(visitor: Visitor, choice: PuzzleChoice, key: str) -> tuple[Player, Pack]:
    _check_zone(choice)
    pack = linked_pack(key, visitor.address)
    return _player(visitor, choice), pack


def _check_zone(choice: PuzzleChoice) -> None:
    if choice.timezone is not None:
        check_timezone(choice.timezone)


def _player(visitor: Visitor, choice: PuzzleChoice) -> Player:
    # In this order, so that a newcomer is written once.
    remember(visitor.player, timezone=choice.timezone)
    return visitor.stored_player()


router = Router(tags=["games"])
GAME = {200: GameOut, REFUSALS: RefusalOut}


def _own(request: VisitorRequest, game_id: str) -> Game:
    return own_game(request.visitor.player, read_id(game_id))


@router.post("/games", response={**GAME, 200: OpenedGameOut}, exclude_unset=True)
@in_lane(Lane.PLAY)
def open_game(request: VisitorRequest, body: GameChoice) -> Snapshot:
    if body.duel is not None:
        duel = linked_duel(read_id(body.duel))
        _check_zone(body)
        remember(request.visitor.player, timezone=body.timezone)
        return game_snapshot(next_game(named_player(request.visitor), duel), origin_of(request))
    if body.assignment is not None:
        player = _player(request.visitor, body)
        [(_receiver, found)] = signals.assignment_opening.send(None, player=player, key=body.assignment, word=body.word)
        return game_snapshot(games.open_game(player, cast(Puzzle, found), body.hard), origin_of(request))
    player, edition, puzzle = read_choice(request.visitor, body)
    if body.chooses_language:
        language = puzzle.language if puzzle else body.language
        remember(player, puzzle_languages=player.puzzle_languages | {edition.slug: language})
    if puzzle is None and body.resume:
        puzzle = waiting_free_puzzle(player, edition, body.language)
    if puzzle:
        game = games.open_game(player, puzzle, body.hard)
    else:
        game = games.open_free_game(player, edition, body.language, request.visitor.address, body.hard)
    if body.ghost is not None:
        note_ghost_race(read_id(body.ghost), game)
    day = {"today": _today(player, edition, game.puzzle.language)} if body.with_today and game.puzzle.day else {}
    return game_snapshot(game, origin_of(request)) | day


@router.get("/games/{id}", response=GAME)
@in_lane(Lane.PLAY)
def read_game(request: VisitorRequest, id: str) -> Snapshot:
    return game_snapshot(_own(request, id), origin_of(request))


@router.patch("/games/{id}", response=GAME)
@in_lane(Lane.PLAY)
def change_game(request: VisitorRequest, id: str, body: GameChange) -> Snapshot:
    return game_snapshot(guesses.switch_hard_mode(_own(request, id).id, body.hard), origin_of(request))


@router.post("/games/{id}/guesses", response=GAME)
@in_lane(Lane.PLAY)
def guess(request: VisitorRequest, id: str, body: GuessIn) -> Snapshot:
    played = guesses.submit_guess(read_id(id), body.word, body.row, request.visitor.player)
    return game_snapshot(played.game, origin_of(request))


@router.post("/games/{id}/hints", response=GAME)
@in_lane(Lane.PLAY)
def hint(request: VisitorRequest, id: str, body: HintIn) -> Snapshot:
    return game_snapshot(guesses.take_hint(_own(request, id).id, body.number), origin_of(request))


@router.get("/games/{id}/meaning", response={200: MeaningOut, REFUSALS: RefusalOut})
def meaning(request: VisitorRequest, id: str) -> Snapshot:
    """What a finished game's answer means: a line of `text`, or failing that a dictionary's `url`."""
    return meaning_of(_own(request, id))


@router.get("/words/{word}", response={200: WordCheckOut, REFUSALS: RefusalOut})
@in_lane(Lane.PLAY)
def check_word(request: VisitorRequest, word: str, language: str = DEFAULT) -> Snapshot:
    """Whether it would be taken as a guess."""
    if language not in languages() or len(word) > 2 * max(WORD_LENGTHS):
        raise malformed()
    return {"accepted": lexicon.accepts(language, normalise(word, languages()[language]))}


@router.put("/me/word-language", tags=["player"], response={200: WordLanguage, REFUSALS: RefusalOut})
def choose_word_language(request: VisitorRequest, body: WordLanguage) -> WordLanguage:
    """Every game that comes in this language opens in it from now on."""
    chosen = {
        slug: body.language for slug, edition in EDITIONS.items() if editions.has_language(edition, body.language)
    }
    if not chosen:
        raise malformed()
    player = request.visitor.stored_player()
    remember(player, puzzle_languages=player.puzzle_languages | chosen)
    return body


@router.post("/puzzles", response={200: ChallengeOut, REFUSALS: RefusalOut})
def challenge(request: VisitorRequest, body: ChallengeIn) -> Snapshot:
    edition = editions.offered(body.edition, body.language)
    limits.spend("puzzles", request.visitor.address)
    puzzle = create_challenge(request.visitor.stored_player(), edition, body.language, body.word)
    return {"puzzle": puzzle.key, "url": origin_of(request) + puzzle.path}


@router.get("/today", response={200: TodayOut, REFUSALS: RefusalOut})
def today(request: VisitorRequest, edition: str, language: str = DEFAULT) -> Snapshot:
    """This player's daily, when the next one opens, and yesterday's if it is begun and still counts."""
    return _today(request.visitor.player, editions.offered(edition, language), language)


def _today(player: Player, rules: Edition, language: str) -> Snapshot:
    now = timezone.now()
    day = calendar.today(rules, player.timezone, now)
    unfinished = unfinished_before(day, rules, language, player, now)
    return {
        "puzzle": seeds.daily_key(rules, language, day),
        "number": calendar.daily_number(rules, day),
        "now": now,
        "next_at": calendar.day_begins(rules, player.timezone, day + calendar.DAY),
        "unfinished": unfinished.puzzle.key if unfinished else None,
    }


@router.post("/rooms", tags=["races"], response={200: RoomOut, REFUSALS: RefusalOut})
def open_room(request: VisitorRequest, body: RoomChoice) -> Snapshot:
    limits.spend("rooms", request.visitor.address)
    hard, paced = bool(body.hard), body.paced
    if body.pack is not None:
        room = create_pack_room(*read_pack_choice(request.visitor, body, body.pack), hard=hard, paced=paced)
    else:
        player, edition, puzzle = read_choice(request.visitor, body)
        source = Room.Source.PUZZLE if body.puzzle is not None else Room.Source(str(body.mode))
        language = puzzle.language if puzzle else body.language
        room = create_room(player, edition, language, source, puzzle, hard=hard, paced=paced)
    return {"code": room.code, "url": origin_of(request) + room.path}


@router.get("/ghosts/{id}", response={200: GhostOut, REFUSALS: RefusalOut})
def read_ghost(request: VisitorRequest, id: str) -> Snapshot:
    """A finished game's recording. `your_seconds` is the clock of the caller's own game on that puzzle."""
    recorded = recorded_game(read_id(id))
    return ghost_snapshot(recorded, game_on(recorded.puzzle, request.visitor.player), timezone.now())
