from collections.abc import Iterable
from datetime import date
from secrets import SystemRandom
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from core.prepared import prepared
from core.refusals import Refusal
from game import editions, refusals
from game.models import Game, Puzzle, Server
from game.puzzles.queries import (
    answer_histories,
    answers_named,
    daily_history,
    have_long_histories,
    nearby_dailies,
    times_given,
)
from game.rules import calendar, seeds
from game.rules.drawing import draw, in_grids, least_used, times_used, without, words_of
from game.rules.editions import EDITIONS, Edition
from game.rules.guessing import check_length
from game.rules.text.words import normalise
from game.rules.violations import Rule, Violation
from game.words import lexicon
from wordlists.languages import languages

# The words among which a room with long histories draws.
SAMPLE = 16


def daily_puzzle(edition: Edition, language: str, day: date) -> Puzzle:
    """Drawn by chance at first need and then stored, so the order is in no source code."""
    key = seeds.daily_key(edition, language, day)
    if stored := _stored(key):
        return stored[0]
    with transaction.atomic():
        lock_dailies()
        nearby = nearby_dailies(language, day)
        answer = draw(
            lexicon.answers(edition.slug, language),
            [daily_history(edition, language)],
            set(words_of(nearby.values_list("answer", flat=True))),
            SystemRandom(),
            edition.grids,
        )
        facts = {"kind": Puzzle.Kind.DAILY, "edition": edition.slug, "language": language, "day": day}
        return Puzzle.objects.get_or_create(key=key, defaults={**facts, **shape_of(edition, language, answer)})[0]


@prepared
def _stored(key: str) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(key=key)


def shape_of(edition: Edition, language: str, answer: str) -> dict[str, Any]:
    """Return the fields of a puzzle that follow from its answer."""
    typed_as = lexicon.vocabulary(language).curated_spelling(answer)
    return {"answer": answer, "typed_as": typed_as, "max_guesses": edition.max_guesses(len(answer.split()[0]))}


def lock_dailies() -> None:
    """One draw at a time, so that two days or two editions cannot take the same word."""
    Server.objects.select_for_update().get_or_create(id=1)


def todays_puzzle(player: Player, edition: Edition, language: str) -> Puzzle:
    return daily_puzzle(edition, language, calendar.today(edition, player.timezone, timezone.now()))


def current_daily_answers(language: str) -> set[str]:
    """The words that are a daily somewhere on earth now, in any edition."""
    now = timezone.now()
    wanted = {
        seeds.daily_key(edition, language, day): (edition, day)
        for edition in EDITIONS.values()
        if editions.has_language(edition, language)
        for day in calendar.current_days(edition, now)
    }
    stored = dict(answers_named(list(wanted)))
    answers = (stored.get(key) or daily_puzzle(edition, language, day).answer for key, (edition, day) in wanted.items())
    return set(words_of(answers))


def fresh_puzzle(edition: Edition, language: str, player: Player) -> Puzzle:
    [answer] = fresh_answers(edition, language, [player.id], length=None)
    puzzle = seed(Puzzle.Kind.FREE, edition, language, answer)
    puzzle.save()
    return puzzle


def fresh_answers(
    edition: Edition, language: str, player_ids: Iterable[UUID | None], length: int | None, count: int = 1
) -> list[str]:
    """Up to `count` answers of one length, each new to as many of the players as can be."""
    answers, chance = lexicon.answers(edition.slug, language), SystemRandom()
    if length := length or (len(chance.choice(list(answers))) if count > 1 else None):
        answers = frozenset(word for word in answers if len(word) == length) or answers
    count *= edition.grids
    allowed = without(answers, current_daily_answers(language), edition.grids)
    players = [player_id for player_id in player_ids if player_id]
    if len(players) > 1 and have_long_histories(players):
        allowed = set(least_used(allowed, {}, max(count, SAMPLE), chance))
        times = times_given(allowed, players, edition.slug, language)
    else:
        times = times_used(allowed, answer_histories(players, edition.slug, language))
    return in_grids(least_used(allowed, times, count, chance), edition.grids)


def create_challenge(player: Player, edition: Edition, language: str, typed: str) -> Puzzle:
    parts = typed.replace(",", " ").split() if edition.grids > 1 else [typed]
    words, spellings = [normalise(each, languages()[language]) for each in parts], list(map(normalise, parts))
    if not len(set(words)) == len(words) == edition.grids:
        text = _("This game takes %(count)d different words, with spaces between them.")
        raise Refusal("invalid", text, {"count": edition.grids})
    with refusals.violations_refused():
        for each, spelling in zip(words, spellings, strict=True):
            check_length(each, min(edition.lengths), max(edition.lengths))
            if not lexicon.accepts(language, each) or lexicon.vocabulary(language).blocks(spelling):
                raise Violation(Rule.NOT_A_WORD)
    word, spelled = " ".join(words), " ".join(spellings)
    with transaction.atomic():
        puzzle = seed(Puzzle.Kind.CHALLENGE, edition, language, word)
        puzzle.setter = player
        # Many type no accents, and then the dictionary spells it.
        puzzle.typed_as = puzzle.typed_as if spelled == word else spelled
        puzzle.save()
        Game.objects.create(player=player, puzzle=puzzle, shown=True)
    return puzzle


def seed(kind: str, edition: Edition, language: str, answer: str, *, sealed: bool = False) -> Puzzle:
    """A puzzle under a new name, not yet stored."""
    return Puzzle(
        key=seeds.new_seed(),
        kind=kind,
        edition=edition.slug,
        language=language,
        sealed=sealed,
        **shape_of(edition, language, answer),
    )
