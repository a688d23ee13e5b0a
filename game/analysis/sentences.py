"""One plain sentence for each guess. None says "you", since it may be a friend's game."""

from collections.abc import Callable

from django.utils.translation import gettext as _, ngettext

from game.solver.records import Step

STRONG, FAIR = 90, 70
LUCKY, UNLUCKY = 70, 30

# From a word of the board to its true spelling.
Spell = Callable[[str], str]


def about_guess(step: Step, spell: Spell = str) -> str:
    if step.before == 1:
        if step.won:
            return _("Only one word was still possible, and this was it.")
        return _("The clues already pointed to one word, %(word)s.") % {"word": spell(step.best.word).upper()}
    if step.won:
        return ngettext(
            "The right word, picked from %(count)d that was still possible.",
            "The right word, picked from the %(count)d that were still possible.",
            step.before,
        ) % {"count": step.before}
    if step.must_win:
        if step.could_win:
            return _("It fitted every clue, but so did the answer.")
        return _("The clues had ruled this word out, so it could not win on the last row.")
    if step.luck is None:
        return _("Every word still possible would have given these marks, so they told nothing new.")
    if step.before == 2 and not step.could_win:
        return _("It told the last two words apart, but playing one of them might have won at once.")
    return _by_skill_and_luck(step.skill, step.luck)


def _by_skill_and_luck(skill: int, luck: int) -> str:
    if skill >= STRONG:
        lucky = _("A strong guess, and the marks were kind too.")
        unlucky = _("A strong guess that deserved better marks.")
        even = _("A strong guess that did about what could be expected.")
    elif skill >= FAIR:
        lucky = _("A fair guess that turned out better than it promised.")
        unlucky = _("A fair guess, but the marks were unkind.")
        even = _("A fair guess, though a sharper one was there to find.")
    else:
        lucky = _("A long shot that paid off.")
        unlucky = _("This guess promised little, and the marks did not help.")
        even = _("Another word would probably have ruled out many more.")
    return lucky if luck >= LUCKY else unlucky if luck <= UNLUCKY else even


def about_tie(step: Step, spell: Spell = str) -> str:
    """Why a guess has full marks although the solver names another word. Empty for any other guess."""
    if step.skill < 100 or step.word == step.best.word:
        return ""
    if step.must_win:
        tie = _("A tie: on the last row, %(played)s and %(best)s had the same chance to win.")
    elif step.best_could_win and not step.could_win:
        tie = _(
            "A tie: %(played)s promised to reveal just as much. The solver picks %(best)s because it could also win."
        )
    else:
        tie = _("A tie: %(played)s promised to reveal just as much as %(best)s. The solver names only one of them.")
    return tie % {"played": spell(step.word).upper(), "best": spell(step.best.word).upper()}


def about_hints(step: Step) -> list[str]:
    """Those taken just before this guess."""
    return [
        (
            _("A hint showed %(letter)s in spot %(position)d.")
            if hint.position
            else _("A hint named the letter %(letter)s.")
        )
        % {"letter": hint.letter.upper(), "position": hint.position}
        for hint in step.hints
    ]
