"""Players' complaints about words: filing them, and settling them."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.refusals import Refusal, malformed, not_found
from game.curation.queries import open_reports
from game.curation.services import objections, words
from game.curation.services.changes import curating, record
from game.curation.summaries import on_words
from game.models import Change, Game, Puzzle, Report
from game.rules import calendar
from game.rules.editions import EDITIONS, WORD_LENGTHS
from game.rules.text.words import normalise
from game.words import lexicon
from wordlists.languages import languages


class Remedy(StrEnum):
    ALLOW = "allow"
    RETIRE = "retire"
    BLOCK = "block"
    DISMISS = "dismiss"


REMEDIES: dict[str, list[Remedy]] = {
    Report.Kind.MISSING: [Remedy.ALLOW, Remedy.DISMISS],
    Report.Kind.BAD_ANSWER: [Remedy.RETIRE, Remedy.BLOCK, Remedy.DISMISS],
}


def report_missing_word(player: Player, language: str, typed: str, game: Game | None) -> None:
    """Without the `game` in which it was tried, it may have been on any daily that the player has open."""
    word = normalise(typed, languages().get(language))
    if language not in languages() or objections.misspelling(languages()[language], word, WORD_LENGTHS):
        raise malformed()
    # A blocked word looks to players just like an unknown one, but it is not put before the curators.
    if not lexicon.accepts(language, word) and word not in lexicon.vocabulary(language).blocked:
        tried_on = [game.puzzle] if game else _recent_dailies(player, language)
        facts = {"kind": Report.Kind.MISSING, "language": language, "edition": "", "word": word, "player": player}
        Report.objects.get_or_create(**facts, defaults={"visible_at": _visible_at(tried_on)})


def report_bad_answer(game: Game, word: str | None = None) -> None:
    """Of several answers, `word` says which."""
    if not game.finished:
        raise not_found()
    puzzle = game.puzzle
    if (word := word if puzzle.grids > 1 else puzzle.answer) not in puzzle.answer.split():
        raise malformed()
    Report.objects.get_or_create(
        kind=Report.Kind.BAD_ANSWER,
        language=puzzle.language,
        edition=puzzle.rules.list_of,
        word=word,
        player=game.player,
        defaults={"visible_at": _visible_at([puzzle])},
    )


def settle(author: User | None, sample: Report, remedy: str) -> Change:
    """Settle every open report that says what `sample` says."""
    if remedy not in REMEDIES[sample.kind]:
        raise malformed()
    language, word = sample.language, sample.word
    with curating(language) as vocabulary:
        alike = open_reports().filter(kind=sample.kind, language=language, edition=sample.edition, word=word)
        if not alike.exists():
            raise Refusal("invalid", _("Those reports have been settled already."))
        change = None
        if remedy == Remedy.ALLOW:
            change = words.allow_guesses(author, language, [word])
        elif remedy == Remedy.RETIRE:
            change = words.retire_answers(author, EDITIONS[sample.edition], language, [word])
        elif remedy == Remedy.BLOCK:
            change = words.block_guesses(author, language, [word])
        if change is None:
            change = record(vocabulary, {}, author, on_words("closed", [word]))
        alike.update(settled_by=change)
        return change


def _recent_dailies(player: Player, language: str) -> Iterable[Puzzle]:
    since = timezone.now().date() - calendar.OVERLAP
    return Puzzle.objects.filter(games__player=player.id, language=language, day__gte=since)


def _visible_at(puzzles: Iterable[Puzzle]) -> datetime:
    """A report would give a daily away, so it waits until that day is over everywhere."""
    return max([timezone.now(), *(calendar.over_everywhere(each.rules, each.day) for each in puzzles if each.day)])
