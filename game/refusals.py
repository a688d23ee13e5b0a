"""What a player is told when the rules say no."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _, pgettext_lazy

from core.refusals import Refusal
from game.rules.violations import Rule, Violation

if TYPE_CHECKING:
    from game.models import Puzzle

_RULES = {
    Rule.TOO_SHORT: ("wrong_length", _("Not enough letters")),
    Rule.TOO_LONG: ("wrong_length", _("Too many letters")),
    Rule.NOT_A_WORD: ("not_a_word", _("Not in the word list")),
    Rule.REPEATED: ("repeated", _("You've already tried that word")),
    Rule.KEEP_SPOT: ("hard_mode", _("%(ordinal)s letter must be %(letter)s")),
    Rule.USE_LETTER: ("hard_mode", _("Guess must contain %(letter)s")),
    Rule.USE_LETTER_AGAIN: ("hard_mode", _("Guess must contain %(letter)s %(count)d times")),
    Rule.HARD_TOO_LATE: ("hard_mode", _("Too late for hard mode: turn it on before your first guess")),
    Rule.WRONG_ROW: ("wrong_row", _("You've played this row in another tab")),
    Rule.FINISHED: ("finished", _("This game is over")),
    Rule.NO_SUCH_HINT: ("no_hint", _("You get two hints a game, one at a time")),
    Rule.NOTHING_TO_HINT: ("no_hint", _("You've found every letter and its spot")),
}

_ORDINALS = {
    1: pgettext_lazy("letter of a word", "1st"),
    2: pgettext_lazy("letter of a word", "2nd"),
    3: pgettext_lazy("letter of a word", "3rd"),
}
_LATER_ORDINAL = pgettext_lazy("letter of a word", "%(position)dth")


@contextmanager
def violations_refused() -> Iterator[None]:
    try:
        yield
    except Violation as violation:
        raise of_violation(violation) from None


def of_violation(violation: Violation) -> Refusal:
    code, text = _RULES[violation.rule]
    facts: dict[str, object] = dict(violation.facts)
    if "position" in violation.facts:
        facts["ordinal"] = lazy(_ordinal, str)(int(violation.facts["position"]))
    return Refusal(code, text, facts)


def _ordinal(position: int) -> str:
    return str(_ORDINALS.get(position, _LATER_ORDINAL)) % {"position": position}


def sealed(puzzle: "Puzzle") -> Refusal:
    if puzzle.is_homework:
        return Refusal(
            "forbidden", _("This word is a group's homework. If it's yours, you'll find it on your home page.")
        )
    if puzzle.duel_id:
        return Refusal("forbidden", _("There's a duel on this word. You can play it when that's over."))
    return Refusal("forbidden", _("There's a race on this word. You can play it when the round ends."))


def not_open(opens_at: datetime) -> Refusal:
    return Refusal("not_open", _("This word isn't out yet"), opens_at=opens_at.isoformat())


no_player = partial(Refusal, "no_player", _("Reload the page to play. The game needs cookies to know you"))
not_started = partial(Refusal, "not_started", _("The race hasn't started yet"))
not_racing = partial(Refusal, "not_racing", _("You're watching this round"))
not_host = partial(Refusal, "not_host", _("Only the host can do that"))
wrong_round = partial(Refusal, "wrong_round", _("The race has moved on to another round"))
wrong_stage = partial(Refusal, "wrong_round", _("You're on another word now"))
room_full = partial(Refusal, "full", _("This room is full"))
room_closed = partial(Refusal, "closed", _("This room has closed"))


def kicked(*, by_stand_in: bool) -> Refusal:
    if by_stand_in:
        text = _("A stand-in host removed you. You'll be let back in when the room's own host returns.")
        return Refusal("kicked", text, temporary=True)
    return Refusal("kicked", _("The host removed you from this room"))


seat_lost = partial(Refusal, "no_player", _("You've been signed in or out, so your seat here is gone"))
creators_decision = partial(Refusal, "room_rules", _("Only the room's own host can undo that"))
not_joined = partial(Refusal, "invalid", _("Join the room first"))
