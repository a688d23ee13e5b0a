"""Whether the better player wins a match, and ratings find them, by simulation: `python -m benchmarks.ratings`.

A player is a bot's way of playing. They play real games, which are ranked and rated by the product's own rules.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from random import Random
from statistics import correlation, fmean
from uuid import UUID

from game.rules import bots
from game.rules.cast import CAST
from game.rules.formats.format import Stage
from game.rules.formats.trio import MATCH_SECONDS, WORDS, Trio
from game.rules.marks import marks
from game.rules.ranking import Ranking, places
from game.rules.ratings import Rival, Strength, after_match, bot_strength, levels_against
from wordlists.languages import languages

RACERS, ROWS = 6, 6
CAREFUL = bots.Level(rating=0, ideas=20, slips=0, pace=42, openers=20)
CARELESS = bots.Level(rating=0, ideas=1, slips=0.6, pace=11.5, openers=300)
SLOW = bots.Level(rating=0, ideas=1, slips=0.2, pace=36)


def player_of(skill: float) -> bots.Level:
    """From 0 to 1."""
    return bots.Level(rating=0, ideas=1 + round(19 * skill**3), slips=0.9 * (1 - skill), pace=35 - 20 * skill)


class Arena:
    def __init__(self, seed: int) -> None:
        english = languages()["en"]
        self.words = bots.Words(tuple(sorted(english.answers("unlimited", 5))), partial(english.guesses, 5))
        self.chance = Random(seed)

    def play(self, level: bots.Level, answers: Sequence[str]) -> list[Stage]:
        """With no time limit."""
        stages, clock = [], 0.0
        for answer in answers:
            moves = bots.play(level, partial(marks, answer=answer), ROWS, self.words, self.chance)
            clock += sum(move.seconds for move in moves)
            stages.append(Stage(moves[-1].word == answer, len(moves), 0, clock, ROWS))
        return stages

    def alone(self, level: bots.Level, matches: int) -> list[list[Stage]]:
        return [self.play(level, self.chance.sample(self.words.everyday, WORDS)) for _ in range(matches)]

    def race(self, levels: Sequence[bots.Level]) -> list[int]:
        """Return each one's place."""
        answers = self.chance.sample(self.words.everyday, WORDS)
        in_time = [[each for each in self.play(level, answers) if each.seconds <= MATCH_SECONDS] for level in levels]
        ranks = Trio().rank({UUID(int=racer): own for racer, own in enumerate(in_time)}, Ranking.GUESSES)
        return [ranks.get(UUID(int=racer), len(levels)) for racer in range(len(levels))]

    def win_rate(self, ones: Sequence[bots.Level], others: Sequence[bots.Level], matches: int) -> float:
        races = (self.race([self.chance.choice(ones), self.chance.choice(others)]) for _ in range(matches))
        return fmean(first < second for first, second in races)

    def among_people(self, players: int, matches: int) -> list[Strength]:
        """Strangers meet by chance. The players are in order, the weakest first."""
        strengths = [Strength()] * players
        for _ in range(matches):
            order = self.chance.sample(range(players), players)
            for field in (order[start : start + RACERS] for start in range(0, players, RACERS)):
                results = self.race([player_of(each / (players - 1)) for each in field])
                rivals = {
                    each: Rival(*strengths[each], place, False) for each, place in zip(field, results, strict=True)
                }
                for each, own in rivals.items():
                    others = [rival for other, rival in rivals.items() if other != each]
                    strengths[each] = after_match(strengths[each], own.place, others, WORDS)
        return strengths

    def against_bots(self, level: bots.Level, matches: int) -> list[float]:
        """Return a lone player's rating after each match."""
        own, ratings = Strength(), []
        for played in range(matches):
            levels = levels_against([own.mu], 2, with_easy=played < 3)
            place, *others = self.race([level, *(self.chance.choice(cast_of(each)) for each in levels)])
            rivals = [Rival(*bot_strength(each), other, True) for each, other in zip(levels, others, strict=True)]
            own = after_match(own, place, rivals, WORDS)
            ratings.append(own.mu)
        return ratings

    def settled_share(self, kinds: int, players: int, long_run: int) -> float:
        """Return the share who are within 75 of their true rating after 30 matches. That is a long run's mean."""
        levels = [player_of((kind + 0.5) / kinds) for kind in range(kinds)]
        truths = cycle([(level, fmean(self.against_bots(level, long_run)[50:])) for level in levels])
        return fmean(
            abs(self.against_bots(level, 30)[-1] - truth) <= 75
            for _, (level, truth) in zip(range(players), truths, strict=False)
        )


def cast_of(level: str) -> list[bots.Level]:
    return [bot.way_of_playing() for bot in CAST if bot.level == level]


def rank_correlation(strengths: list[Strength]) -> float:
    ranks = places({player: (strength.mu,) for player, strength in enumerate(strengths)})
    return correlation(list(ranks), list(ranks.values()))


def farmer(matches: int) -> Strength:
    """Someone who only ever meets bots, and always beats them."""
    own = Strength()
    for _ in range(matches):
        levels = levels_against([own.mu], 2, with_easy=False)
        own = after_match(own, 1, [Rival(*bot_strength(level), 2, bot=True) for level in levels], WORDS)
    return own


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, usual in {"players": 200, "matches": 1000, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=usual)
    given = parser.parse_args()
    arena = Arena(given.seed)
    for name, level in {"careful": CAREFUL, "careless": CARELESS, "slow": SLOW}.items():
        played = arena.alone(level, given.matches)
        guesses = fmean(stage.guesses + (not stage.solved) for stages in played for stage in stages)
        times = [stages[-1].seconds for stages in played]
        cut_off = fmean(each > MATCH_SECONDS for each in times)
        pace = fmean(times) / WORDS
        print(f"A {name} player takes {guesses:.1f} guesses and {pace:.0f} s a word, and is cut off in {cut_off:.1%}")
    print(f"Past seven minutes, the slow player would be cut off in {fmean(each > 420 for each in times):.1%}")
    print(f"Careful beats careless in {arena.win_rate([CAREFUL], [CARELESS], given.matches):.1%}")
    print(f"Medium beats easy in {arena.win_rate(cast_of('medium'), cast_of('easy'), given.matches):.1%}")
    print(f"Within 75 of their true rating after 30 matches: {arena.settled_share(5, given.players, 400):.1%}")
    strengths = arena.among_people(given.players // 2, 30)
    print(f"Among people, the rank correlation of rating and true strength is {rank_correlation(strengths):.3f}")
    best = max(each.rating for each in strengths)
    print(f"The best of them has {best}, and 1,000 wins over bots give {farmer(1000).rating}")


if __name__ == "__main__":
    main()
