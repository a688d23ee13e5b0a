"""How long an analysis takes and how much memory it needs: `python -m benchmarks.analysis`.

Every list gets a new worker process, asked as a server asks it. No game is asked for twice, so none is cached.
"""

import argparse
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import psutil

from game.rules.marks import marks
from game.solver.records import Lists, Play, ReviewPlays
from game.solver.worker import Worker
from wordlists.languages import languages

MOST_MEGABYTES = 300
RACERS = 100


class Case(NamedTuple):
    edition: str
    language: str
    length: int
    target_ms: int


class Cost(NamedTuple):
    wall_ms: float
    cpu_ms: float


CASES = [Case("unlimited", "en", 5, 200), Case("daily-word", "cs", 7, 2000)]


def lists_of(edition: str, language: str, length: int) -> tuple[list[str], list[str]]:
    return sorted(languages()[language].answers(edition, length)), sorted(languages()[language].guesses(length))


def made_up_play(answer: str, answers: list[str], guesses: list[str], chance: Random) -> Play:
    """Half of the guesses fit the clues. The others are any word, which leaves the solver more to do."""
    words: list[str] = []
    while answer not in words and len(words) <= len(answer):
        words.append(word := chance.choice(answers if chance.random() < 0.5 else guesses))
        answers = [each for each in answers if marks(word, each) == marks(word, answer)] or [answer]
    return Play(answer, tuple(words), chosen=True)


def cost_of(worker: Worker, lists: Lists, *plays: Play) -> Cost:
    def cpu() -> float:
        return time.process_time() + (sum(psutil.Process(worker.pid).cpu_times()[:2]) if worker.pid else 0)

    wall_before, cpu_before = time.perf_counter(), cpu()
    worker.submit(ReviewPlays(lists, plays)).result()
    return Cost(1000 * (time.perf_counter() - wall_before), 1000 * (cpu() - cpu_before))


def peak_megabytes(worker: Worker) -> float:
    """On Linux."""
    status = Path(f"/proc/{worker.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def report(what: str, cost: Cost, target_ms: int | None = None) -> bool:
    met = target_ms is None or cost.wall_ms < target_ms
    verdict = "" if target_ms is None else f"  {'under' if met else 'OVER'} {target_ms} ms"
    print(f"  {what:<44}{cost.wall_ms:7.0f} ms{cost.cpu_ms:7.0f} ms CPU{verdict}")
    return met


def measure(case: Case, games: int) -> bool:
    answers, guesses = lists_of(case.edition, case.language, case.length)
    lists, chance = Lists.of(answers, guesses), Random(0)
    print(f"{case.edition}, {case.language}, {case.length} letters: {len(answers)} answers, {len(guesses)} guesses")
    first, *plays = (made_up_play(answer, answers, guesses, chance) for answer in chance.sample(answers, games + 1))
    race = [made_up_play(first.answer, answers, guesses, chance) for _ in range(RACERS)]
    outside = made_up_play(chance.choice(sorted(set(guesses) - set(answers))), answers, guesses, chance)
    with closing(Worker()) as worker:
        report("starting the worker, once a server", cost_of(worker, Lists.of(["word"], [])))
        met = report("the first game on these lists", cost_of(worker, lists, first), case.target_ms)
        costs = [cost_of(worker, lists, play) for play in plays]
        walls, cpus = zip(*costs, strict=True)
        # The system counts a process's time in steps of 10 ms, which only a mean evens out.
        report(f"{games} more: median, and mean CPU", Cost(median(walls), sum(cpus) / games))
        met &= report("the slowest of them", Cost(max(walls), max(cpus)), case.target_ms)
        report(f"a race of {RACERS}", cost_of(worker, lists, *race))
        report("a challenge outside the answer list", cost_of(worker, lists, outside))
    return met


def measure_memory() -> bool:
    """The worst case: one worker that holds every list, and has searched every whole dictionary."""
    daily_word = [("daily-word", code, length) for code in languages() for length in (5, 6, 7)]
    with closing(Worker()) as worker:
        for choice in [("unlimited", "en", 5), *daily_word]:
            answers, guesses = lists_of(*choice)
            if answers:
                words = [answers[0], min(set(guesses) - set(answers))]
                plays = [made_up_play(word, answers, guesses, Random(0)) for word in words]
                cost_of(worker, Lists.of(answers, guesses), *plays)
        megabytes = peak_megabytes(worker)
    met = megabytes <= MOST_MEGABYTES
    print(f"The worker's peak with every list: {megabytes:.0f} MB, {'within' if met else 'OVER'} {MOST_MEGABYTES} MB")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.analysis", description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each list, from 1 to 500 (default %(default)s)")
    games = parser.parse_args().games
    if not 1 <= games <= 500:
        parser.error("--games must be from 1 to 500")
    met = [*(measure(case, games) for case in CASES), measure_memory()]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
