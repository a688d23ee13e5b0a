"""Results written small: each letter is a racer, best first. `=` ties two, and those after `/` did not solve."""

from functools import reduce

from game.rules.formats.tally import Placing, Tally


def result(written, teams=""):
    solvers, _, others = written.partition("/")
    ranks = {}
    for tied in solvers.split():
        ranks |= dict.fromkeys(tied.split("="), len(ranks) + 1)
    ranks |= dict.fromkeys(others.split())
    team_of = {racer: number for number, team in enumerate(teams.split(), 1) for racer in team}
    return {racer: Placing(rank, team=team_of.get(racer)) for racer, rank in ranks.items()}


def tally(format, *results):
    return reduce(format.add, results, Tally())


def ranks(format, *results):
    return {line.racer: line.rank for line in format.table(tally(format, *results))}
