"""Whether ratings find players' true strength, by simulation: `python -m benchmarks.ratings`.

A player's strength is a bot's way of playing, between a careless, slow one and a flawless, quick one. They play real
games, which are ranked and rated by the product's own rules.
"""

import argparse
from functools import partial
from random import Random
from statistics import correlation
from uuid import UUID

from game.rules import bots
from game.rules.formats.classic import Classic
from game.rules.formats.format import Stage
from game.rules.marks import marks
from game.rules.ranking import Ranking, places
from game.rules.ratings import Rival, Strength, after_match, bot_strength, nearest_level
from wordlists.languages import languages

RACERS, TIME_LIMIT, CLOSING = 6, 180, 45


def player_of(skill: float) -> bots.Level:
    """From 0 to 1."""
    return bots.Level(rating=0, ideas=1 + round(19 * skill**3), slips=0.9 * (1 - skill), pace=45 - 35 * skill)


def race(levels: list[bots.Level], words: bots.Words, chance: Random) -> list[int]:
    """Each one's place."""
    answer = chance.choice(words.everyday)
    games = [bots.play(level, partial(marks, answer=answer), 6, words, chance) for level in levels]
    boards = [Stage(moves[-1].word == answer, len(moves), 0, sum(move.seconds for move in moves)) for moves in games]
    ends = min([TIME_LIMIT, *(board.seconds + CLOSING for board in boards if board.solved)])
    in_time = {UUID(int=racer): [board] for racer, board in enumerate(boards) if board.seconds <= ends}
    ranks = Classic().rank(in_time, Ranking.GUESSES)
    return [ranks.get(UUID(int=racer), len(levels)) for racer in range(len(levels))]


def simulate(players: int, matches: int, words: bots.Words, chance: Random) -> list[Strength]:
    """Strangers meet by chance. The players are in order, the weakest first."""
    strengths = [Strength()] * players
    for _ in range(matches):
        order = chance.sample(range(players), players)
        for field in (order[start : start + RACERS] for start in range(0, players, RACERS)):
            results = race([player_of(each / (players - 1)) for each in field], words, chance)
            rivals = {
                each: Rival(*strengths[each], place, bot=False) for each, place in zip(field, results, strict=True)
            }
            for each, own in rivals.items():
                others = [rival for other, rival in rivals.items() if other != each]
                strengths[each] = after_match(strengths[each], own.place, others)
    return strengths


def rank_correlation(strengths: list[Strength]) -> float:
    ranks = places({player: (strength.mu,) for player, strength in enumerate(strengths)})
    return correlation(list(ranks), list(ranks.values()))


def farmer(matches: int) -> Strength:
    """Someone who only ever meets bots, and always beats them."""
    own = Strength()
    for _ in range(matches):
        bot = bot_strength(nearest_level([own.mu]))
        own = after_match(own, 1, [Rival(*bot, place, bot=True) for place in (2, 3)])
    return own


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, usual in {"players": 200, "matches": 30, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=usual)
    arguments, english = parser.parse_args(), languages()["en"]
    words = bots.Words(sorted(english.answers("unlimited", 5)), partial(english.guesses, 5))
    strengths = simulate(arguments.players, arguments.matches, words, Random(arguments.seed))
    ratings, farmed = [each.rating for each in strengths], farmer(1000).rating
    print(f"Rank correlation of rating and true strength: {rank_correlation(strengths):.3f}")
    print(f"Ratings run from {min(ratings)} to {max(ratings)}")
    print(f"1,000 wins over bots give {farmed}, below {sum(rating > farmed for rating in ratings)} of these players")


if __name__ == "__main__":
    main()
