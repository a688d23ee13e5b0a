"""Finding duels, and what each player may see of one."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from core.refusals import not_found
from game.games.sight import sees_letters
from game.games.snapshots import Snapshot, rows_of
from game.models import Game
from game.models.duels import Duel as Duel, EndedRivalry as EndedRivalry
from game.rules.formats.trio import WORDS
from game.rules.guessing import Status

MOST_NEWS = 10


class Score(NamedTuple):
    """Over all the duels of two players, as one of them sees it."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def text(self) -> str:
        # With word joiners, so that no line breaks inside it.
        return f"{self.won}\u2060–\u2060{self.lost}"


class News(NamedTuple):
    duel: Duel
    rival: Player | None
    score: Score
    your_move: bool
    result: str | None


def duels_of(player: Player) -> QuerySet[Duel]:
    """Newest first."""
    own = Duel.objects.filter(Q(maker=player.id) | Q(rival=player.id))
    return own.select_related("maker", "rival").order_by("-created_at")


def duels_between(player: Player, other: Player) -> QuerySet[Duel]:
    return duels_of(player).filter(Q(maker=other) | Q(rival=other))


def linked_duel(duel_id: UUID) -> Duel:
    if duel := Duel.objects.select_related("maker", "rival").filter(id=duel_id).first():
        return duel
    raise not_found()


def games_in(duel: Duel, player_id: UUID | None) -> list[Game]:
    """Return those that the player has opened, in order."""
    games = (
        Game.objects.filter(puzzle__duel=duel, player=player_id, duplicate=False) if player_id else Game.objects.none()
    )
    return list(games.select_related("puzzle").order_by("puzzle"))


def scores_of(player: Player, duels: QuerySet[Duel] | None = None) -> dict[UUID, Score]:
    """By rival."""
    counts: dict[UUID, Counter[str]] = defaultdict(Counter)
    rows = (duels_of(player) if duels is None else duels).order_by().values_list("maker", "rival", "outcome")
    for maker, rival, outcome, times in rows.annotate(Count("id")):
        if result := Duel(maker_id=maker, rival_id=rival, outcome=outcome).result_for(player):
            counts[rival if maker == player.id else maker][result] += times
    return {rival: Score(**results) for rival, results in counts.items()}


def with_scores(player: Player, duels: Iterable[Duel]) -> list[News]:
    found = [(duel, duel.rival_of(player)) for duel in duels]
    scores = scores_of(player) if found else {}
    return [
        News(
            duel,
            rival,
            scores.get(rival.id, Score()) if rival else Score(),
            duel.is_move_of(player),
            duel.result_for(player),
        )
        for duel, rival in found
    ]


def news_for(player: Player) -> list[News]:
    """Return the open duels and the results that the player has yet to see, their own moves first."""
    untold = Q(maker=player.id, maker_told=False) | Q(rival=player.id, rival_told=False)
    is_current = ~Q(outcome="") | Q(expires_at__gt=timezone.now())
    duels = duels_of(player).filter(untold, is_current).exclude(outcome=Duel.Outcome.LAPSED)[:MOST_NEWS]
    return sorted(with_scores(player, duels), key=lambda news: (not news.your_move, not news.duel.outcome))


def latest_with_each_rival(player: Player) -> list[News]:
    """Leaves out the rivalries that the player has ended. A duel that awaits a rival stands for itself."""
    ended = set(EndedRivalry.objects.filter(player=player.id).values_list("other", flat=True))
    latest: dict[Player | Duel, Duel] = {}
    for duel in duels_of(player).exclude(rival=None, outcome=Duel.Outcome.LAPSED).iterator():
        rival = duel.rival_of(player)
        if not (rival and rival.id in ended and duel.outcome):
            latest.setdefault(rival or duel, duel)
    return with_scores(player, latest.values())


def duel_snapshot(duel: Duel, viewer: Player) -> Snapshot:
    """For one of its two players."""
    [news] = with_scores(viewer, [duel])
    own, theirs = games_in(duel, viewer.id), games_in(duel, news.rival.id if news.rival else None)
    return {
        "over": bool(duel.outcome),
        "expires_at": duel.expires_at,
        "you": _side(duel, viewer, [_rows(game, game, duel) for game in own]),
        "rival": news.rival
        and _side(
            duel, news.rival, [_rows(*pair, duel) for pair in zip(theirs, [*own, None, None, None], strict=False)]
        ),
        "result": news.result,
        "score": news.score._asdict(),
    }


def _rows(game: Game, viewers_game: Game | None, duel: Duel) -> Snapshot:
    """A rival's marks come row for row with the viewer's own, and the letters once the viewer has finished the word."""
    letters = game is viewers_game or sees_letters(viewers_game, round_over=False)
    rows = rows_of(game, letters)
    shown = rows if letters or duel.outcome else rows[: len(viewers_game.guesses) if viewers_game else 0]
    return {"status": game.status if shown == rows else Status.PLAYING.value, "rows": shown}


def _side(duel: Duel, player: Player, games: list[Snapshot]) -> Snapshot:
    return {
        "name": player.name,
        "done": getattr(duel, f"{duel.side_of(player)}_done"),
        "guesses": sum(len(game["rows"]) + (game["status"] == Status.LOST) for game in games),
        "games": games + [{"status": Status.PLAYING.value, "rows": []}] * (WORDS - len(games)),
    }
