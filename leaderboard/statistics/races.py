"""A player's races and rating. A race counts if it was against a person, at first sight of its word."""

import operator
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Player
from core.prepared import prepared
from game.duels.queries import duels_of, scores_of
from game.matches.queries import ledger_of, rating_of
from game.models import Entry, Game, Puzzle
from game.rules.guessing import Status
from game.rules.ratings import CHARTED_MATCHES, PROVISIONAL_MATCHES
from leaderboard.statistics.results import Variant, its_puzzle, looked_up

RIVALS = 5
_UNSOLVED = 2**15


class HeadToHead(NamedTuple):
    """Races with one rival, who has the name that they last raced the player under."""

    name: str
    races: int
    ahead: int
    behind: int

    @property
    def level(self) -> int:
        return self.races - self.ahead - self.behind


def has_raced(player_id: UUID) -> bool:
    """Far cheaper than finding that there are no records."""
    return Entry.objects.filter(game__player=player_id).exists()


def race_records(player_id: UUID, variant: Variant) -> Counter[str]:
    """How many were `raced`, `won`, `solved` and `unfinished`. A game raced in two rooms at once counts once."""
    records: Counter[str] = Counter()
    for entry, times in _best_entries(player_id):
        if entry and Variant.named(entry["edition"], entry["language"]) == variant:
            records.update(
                raced=times * (entry["stage"] == 1),
                won=times * (entry["stage"] == entry["rank"] == 1),
                solved=times * (entry["finished"] and entry["status"] == Status.WON),
                unfinished=times * (not entry["finished"]),
            )
    return records


@prepared
def _best_entries(player_id: UUID) -> QuerySet[Game, Any]:
    best = looked_up(
        _contested_entries().filter(game=OuterRef("id")).order_by(F("rank").asc(nulls_last=True)),
        edition="game__puzzle__edition",
        language="game__puzzle__language",
        rank="rank",
        finished="finished",
        stage="stage",
        status="game__status",
    )
    return Game.objects.filter(player=player_id, duplicate=False).values_list(best).annotate(times=Count("*"))


def race_wins(player_ids: Iterable[UUID]) -> dict[tuple[UUID, Variant], int]:
    """Count only the `won` of `race_records`, in the database, because a lock is held meanwhile."""
    won = Exists(_contested_entries().filter(game=OuterRef("id"), rank=1, stage=1))
    games = Game.objects.filter(won, player__in=player_ids, duplicate=False)
    variant = looked_up(its_puzzle(), edition="edition", language="language")
    rows = games.values_list("player", variant).annotate(times=Count("*"))
    return {(player_id, Variant.named(**puzzle)): times for player_id, puzzle, times in rows}


def head_to_head(player: Player, variant: Variant) -> list[HeadToHead]:
    """Against the people raced most, in rounds and duels. Two who both failed to solve it are level."""
    key = (player.id, variant.edition.slug, variant.language)
    scores = scores_of(player, duels_of(player).filter(edition=variant.edition.slug, language=variant.language))
    records = [*_most_raced(*key), *(_rivals(*key).filter(game__player__in=scores) if scores else ())]
    names = dict(Entry.objects.filter(id__in=[latest for _, latest, *_ in records]).values_list("id", "name"))
    found = {rival: HeadToHead(names[latest], *counts) for rival, latest, *counts in records}
    for rival, name in Player.objects.filter(id__in=scores).values_list("id", "name"):
        _name, races, ahead, behind = found.get(rival, HeadToHead(name, 0, 0, 0))
        score = scores[rival]
        found[rival] = HeadToHead(name, races + sum(score), ahead + score.won, behind + score.lost)
    return sorted(found.values(), key=lambda each: -each.races)[:RIVALS]


@prepared
def _most_raced(player_id: UUID, edition: str, language: str) -> QuerySet[Entry, Any]:
    return _rivals(player_id, edition, language)[:RIVALS]


def _rivals(player_id: UUID, edition: str, language: str) -> QuerySet[Entry, Any]:
    own = _counted_entries().filter(stage=1, game__player=player_id, game__duplicate=False)
    rounds = own.filter(game__puzzle__edition=edition, game__puzzle__language=language)
    own_place = Entry.objects.filter(round=OuterRef("round"), game__player=player_id, ranked=True)
    return (
        Entry.objects.filter(round__in=rounds.values("round"), stage=1, ranked=True, bot="", game__player__isnull=False)
        .exclude(game__player=player_id)
        .alias(lead=Coalesce("rank", _UNSOLVED) - Subquery(own_place.values(place=Coalesce("rank", _UNSOLVED))[:1]))
        .values_list("game__player")
        .annotate(
            latest=Max("id"),
            races=Count("id"),
            ahead=Count("id", filter=Q(lead__gt=0)),
            behind=Count("id", filter=Q(lead__lt=0)),
        )
        .order_by("-races", "-latest")
    )


def _contested_entries() -> QuerySet[Entry]:
    rivals = Entry.objects.filter(round=OuterRef("round"), ranked=True, bot="").exclude(racer=OuterRef("racer"))
    return _counted_entries().filter(Exists(rivals))


def _counted_entries() -> QuerySet[Entry]:
    """A sprint's puzzles are of a kind of their own, and its games never count."""
    return Entry.objects.filter(
        Q(game__puzzle__kind=Puzzle.Kind.FREE) | Q(game__counts=True), Q(rows__gt=0) | Q(hints__gt=0), ranked=True
    )


@dataclass
class RatingHistory:
    matches: int
    # Before the oldest match drawn, and then after each.
    ratings: list[int]
    last_change: int

    @property
    def current(self) -> int:
        return self.ratings[-1]

    @property
    def matches_to_settle(self) -> int:
        return max(0, PROVISIONAL_MATCHES - self.matches)


def rating_history(player_id: UUID, variant: Variant) -> RatingHistory | None:
    """None before the first match."""
    key = (player_id, variant.edition.slug, variant.language)
    changes = list(ledger_of(*key).reverse().values_list(F("after") - F("before"), flat=True)[:CHARTED_MATCHES])
    if not changes:
        return None
    rating = rating_of(*key)
    # Back from the rating itself, because earlier releases left two merged ledgers as they were, with jumps between.
    ratings = list(accumulate(changes, operator.sub, initial=rating.rating))
    return RatingHistory(rating.matches, ratings[::-1], changes[0])
