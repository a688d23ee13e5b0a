"""Making, playing and ending duels. A duel is locked after its games, and nothing locks a game under it."""

from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.refusals import Refusal, not_found
from game import editions, signals
from game.duels.queries import duels_between, games_in
from game.games.services import open_game
from game.models import Game, Puzzle
from game.models.duels import Duel as Duel, EndedRivalry as EndedRivalry
from game.puzzles.services import fresh_answers, seed
from game.rules.editions import Edition
from game.rules.formats.trio import WORDS

LASTS = timedelta(days=7)
MOST_UNANSWERED = 20


@transaction.atomic
def create_duel(maker: Player, edition: Edition, language: str, rival: Player | None = None) -> Duel:
    if rival is None and maker.duels_made.filter(rival=None, outcome="").count() >= MOST_UNANSWERED:
        raise Refusal("too_many", _("You have lots of duels that nobody has taken up yet. Send one of those."))
    duel = Duel.objects.create(
        edition=edition.slug, language=language, maker=maker, rival=rival, expires_at=timezone.now() + LASTS
    )
    for answer in fresh_answers(edition, language, [maker.id, duel.rival_id], None, WORDS):
        puzzle = seed(Puzzle.Kind.FREE, edition, language, answer, sealed=True)
        puzzle.duel = duel
        puzzle.save()
    return duel


@transaction.atomic
def rematch(player: Player, earlier: Duel) -> Duel:
    """Two players have one duel open at a time, so asking again, or both asking, gives that one."""
    rival = earlier.rival_of(player)
    if rival is None:
        raise Refusal("invalid", _("Nobody took this duel up. Start a new one."))
    # Both players lock the same row.
    duels_between(player, rival).select_for_update(of=["self"]).last()
    latest = settled(duels_between(player, rival).filter(outcome="").first() or duels_between(player, rival)[0])
    if not latest.outcome:
        return latest
    was_ignored = latest.maker == player and not any(game.begun_at for game in games_in(latest, rival.id))
    if was_ignored or EndedRivalry.objects.filter(player=rival, other=player).exists():
        raise Refusal(
            "forbidden",
            _("%(name)s didn't take up your last duel. The next one is theirs to start.")
            if was_ignored
            else _("%(name)s isn't taking rematches."),
            {"name": rival.name},
        )
    player.ended_rivalries.filter(other=rival).delete()
    duel = create_duel(player, editions.offered(latest.edition, latest.language), latest.language, rival)
    _note_told(latest, player)
    signals.duel_moved.send(Duel, duel=duel, player=rival)
    return duel


def next_game(player: Player, duel: Duel) -> Game:
    """Return the game on the player's first unfinished word. The first other player to ask becomes the rival."""
    duel = settled(duel)
    if not duel.side_of(player):
        if not Duel.objects.filter(Q(rival=None) | Q(rival=player), id=duel.id, outcome="").update(rival=player):
            raise not_yours()
        player.ended_rivalries.filter(other=duel.maker).delete()
    finished = sum(game.finished for game in games_in(duel, player.id))
    if duel.outcome or finished == WORDS:
        raise Refusal("finished", _("You've no words left in this duel"))
    return open_game(player, duel.puzzles.order_by("id")[finished])


def not_yours() -> Refusal:
    return Refusal("forbidden", _("This duel is between two other players"))


@transaction.atomic
def decline(player: Player, duel: Duel) -> None:
    """It counts for nothing, so it can be done only before the first guess."""
    duel = _locked(duel.id)
    if duel.outcome:
        return
    if duel.rival_id and any(game.begun_at for game in games_in(duel, player.id)):
        raise Refusal("invalid", _("You've begun this duel, so it's too late to decline."))
    _end(duel, Duel.Outcome.DECLINED if duel.rival_id else Duel.Outcome.LAPSED)
    _note_told(duel, player)


def end_rivalry(player: Player, duel: Duel) -> None:
    """A duel that the player has begun goes on to its end."""
    if rival := duel.rival_of(player):
        EndedRivalry.objects.get_or_create(player=player, other=rival)
        for still_open in duels_between(player, rival).filter(outcome=""):
            with suppress(Refusal):
                decline(player, still_open)


def seen_by(player: Player, duel: Duel) -> Duel:
    duel = settled(duel)
    if duel.outcome and duel.side_of(player):
        _note_told(duel, player)
    return duel


def settled(duel: Duel) -> Duel:
    """Return the duel, ended if its time is up."""
    if duel.outcome or duel.expires_at > timezone.now():
        return duel
    with transaction.atomic():
        if not (duel := _locked(duel.id)).outcome:
            _decide(duel)
    return duel


def settle_expired() -> None:
    for duel in Duel.objects.filter(outcome="", expires_at__lte=timezone.now()).iterator():
        settled(duel)


@receiver(signals.duel_word_finished)
def follow_finished_word(game: Game, **signal: Any) -> None:
    duel = _locked(game.puzzle.duel_id)
    side = game.player and duel.side_of(game.player)
    if duel.outcome or not side or duel.expires_at <= timezone.now():
        return
    if sum(each.finished for each in games_in(duel, game.player_id)) == WORDS:
        setattr(duel, f"{side}_done", True)
        duel.save(update_fields=[f"{side}_done"])
        if duel.maker_done and duel.rival_done:
            _decide(duel, at_the_board=game.player)


def _decide(duel: Duel, at_the_board: Player | None = None) -> None:
    """Fewer guesses win, and someone who has finished beats someone who has not."""
    maker, rival = _score(duel, duel.maker_id, duel.maker_done), _score(duel, duel.rival_id, duel.rival_done)
    if duel.rival is None or not (duel.maker_done or duel.rival_done):
        return _end(duel, Duel.Outcome.LAPSED)
    _end(duel, Duel.Outcome.DRAWN if maker == rival else Duel.Outcome.MAKER if maker < rival else Duel.Outcome.RIVAL)
    for player in {duel.maker, duel.rival} - {at_the_board}:
        signals.duel_moved.send(Duel, duel=duel, player=player)
    return None


def _score(duel: Duel, player_id: UUID | None, is_done: bool) -> tuple[int, ...]:
    """Lower is better."""
    if not is_done:
        return (1,)
    games = games_in(duel, player_id)
    return 0, -sum(game.grids_solved() for game in games), sum(len(game.guesses) + (not game.won) for game in games)


def _end(duel: Duel, outcome: str) -> None:
    duel.outcome = outcome
    duel.save(update_fields=["outcome"])
    duel.puzzles.update(sealed=False)


def _note_told(duel: Duel, player: Player) -> None:
    Duel.objects.filter(id=duel.id, **{f"{duel.side_of(player)}_told": False}).update(
        **{f"{duel.side_of(player)}_told": True}
    )


def _locked(duel_id: UUID | None) -> Duel:
    if duel := Duel.objects.select_for_update(no_key=True).filter(id__in=[duel_id]).first():
        return duel
    raise not_found()
