"""What a guest's games would do to an account's figures."""

from accounts.models import Player
from leaderboard.selectors.results import Variant, records
from leaderboard.selectors.statistics import statistics_in


def streaks_cut(guest: Player, account: Player) -> list[tuple[Variant, int]]:
    """Return the account's streaks that the guest's lost dailies would cut short."""
    guests = {variant: record.dailies for variant, record in records(guest.id).items() if record.dailies}
    begun = account.games.filter(begun_at__isnull=False, duplicate=False, puzzle__day__isnull=False)
    own = set(begun.values_list("puzzle__edition", "puzzle__language", "puzzle__day"))
    cut = []
    for variant, figures in zip(guests, statistics_in(account, list(guests)), strict=True):
        game = (variant.edition.slug, variant.language)
        # A loss never takes the place of a game that the account has begun.
        coming = {day: result for day, result in guests[variant].items() if result.won or (*game, day) not in own}
        if figures.streak_with(coming) < figures.streak:
            cut.append((variant, figures.streak))
    return cut
