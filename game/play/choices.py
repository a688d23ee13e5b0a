"""What the requests that open a game and a room have in common."""

from accounts.identity.preferences import check_timezone, remember
from accounts.identity.visitors import Visitor
from accounts.models import Player
from core.refusals import malformed
from game import editions
from game.games.services import named_puzzle
from game.models import Pack, Puzzle
from game.packs.queries import linked_pack
from game.packs.services import next_puzzle
from game.play.schemas import PuzzleChoice
from game.puzzles.services import todays_puzzle
from game.rules.editions import Edition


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
