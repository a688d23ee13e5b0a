from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from uuid import UUID

from game.rules.formats.classic import Classic
from game.rules.formats.format import Line, Results, TeamLine, Terms, points_in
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

    def team_table(self, results: Results) -> list[TeamLine]:
        """In each round a team scores the mean of its racers' points, so a small team can win."""
        totals = defaultdict[int, Fraction](Fraction)
        for result in results:
            sizes = Counter(placing.team for placing in result.values())
            for racer, points in points_in(result).items():
                if team := result[racer].team:
                    totals[team] += Fraction(points, sizes[team])
        ranks = places({team: (-float(total),) for team, total in totals.items()})
        lines = [TeamLine(team, round(float(total), 2), ranks[team]) for team, total in totals.items()]
        return sorted(lines, key=lambda line: (line.rank, line.team))

    def table(self, results: Results) -> list[Line]:
        """A racer's rank is that of their team."""
        ranks = {line.team: line.rank for line in self.team_table(results)}
        lines = [line._replace(rank=ranks[line.team]) for line in super().table(results) if line.team]
        return sorted(lines, key=lambda line: (line.rank, line.team))
