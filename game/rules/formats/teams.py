from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from uuid import UUID

from msgspec.structs import replace

from game.rules.formats.classic import Classic
from game.rules.formats.format import Line, TeamLine, Terms
from game.rules.formats.tally import Result, Tally, points_in
from game.rules.ranking import places


class Teams(Classic):
    """A classic series, won by a team."""

    name = "teams"

    def terms(self, chosen: Terms) -> Terms:
        return chosen

    def deal(self, racers: Sequence[UUID], placed: Mapping[UUID, int], teams: int | None) -> dict[UUID, int]:
        """Each of the others goes to the smallest team."""
        dealt, sizes = dict(placed), Counter(placed.values())
        for racer in racers:
            if racer not in dealt:
                dealt[racer] = min(range(1, (teams or 1) + 1), key=sizes.__getitem__)
                sizes[dealt[racer]] += 1
        return dealt

    def count(self, tally: Tally, result: Result) -> Tally:
        """In each round a team scores the mean of its racers' points, so a small team can win."""
        totals, sizes = dict(tally.team_points), Counter(placing.team for placing in result.values())
        for racer, points in points_in(result).items():
            if team := result[racer].team:
                totals[team] = str(Fraction(totals.get(team, 0)) + Fraction(points, sizes[team]))
        return replace(super().count(tally, result), team_points=totals)

    def team_table(self, tally: Tally) -> list[TeamLine]:
        totals = {team: float(Fraction(total)) for team, total in tally.team_points.items()}
        ranks = places({team: (-total,) for team, total in totals.items()})
        lines = [TeamLine(team, round(total, 2), ranks[team]) for team, total in totals.items()]
        return sorted(lines, key=lambda line: (line.rank, line.team))

    def ranks(self, tally: Tally) -> dict[UUID, int]:
        """A racer's rank is that of their team."""
        ranks: dict[int | None, int] = {line.team: line.rank for line in self.team_table(tally)}
        return {score.racer: ranks[score.earnings[-1].team] for score in tally.scores}

    def table(self, tally: Tally) -> list[Line]:
        return sorted(super().table(tally), key=lambda line: (line.rank, line.team))

    def winners(self, tally: Tally) -> list[UUID]:
        """A team that had no other to race against wins nothing."""
        return super().winners(tally) if len(tally.team_points) > 1 else []
