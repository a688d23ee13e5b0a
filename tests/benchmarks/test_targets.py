import asyncio
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from benchmarks.midnight import LARGEST
from benchmarks.report import markdown
from benchmarks.results import Findings, Reconnection, Results, Run, pooled
from benchmarks.scenarios import next_rate
from benchmarks.targets import TARGETS, verdicts
from benchmarks.trials import in_turns

GOOD = Run(10_000, 8, 500, True, 8, 4000, {}, {"server": 400}, 5, 99, 1, unsent=0, lost=0, faults={})


def costing(microseconds):
    return replace(GOOD, cpu_us={"server": microseconds})


def met(target, **contenders):
    found = verdicts(Results("a machine", "a command", contenders=contenders))
    return next(verdict and verdict.met for _, wording, verdict in found if target in wording)


@pytest.mark.parametrize(("ours", "expected"), [(1000, True), (1001, False), (0, None)])
def test_a_guess_costs_no_more_than_in_the_release(ours, expected):
    wordrace, released = (Findings({"abreast": costing(cost)}) for cost in (ours, 1000))
    assert met("No more than", wordrace=wordrace, released=released) is expected


@pytest.mark.parametrize(("ours", "theirs", "expected"), [(1200, 600, True), (1000, 600, False), (600, 0, None)])
def test_midnight_needs_twice_the_crowd_that_the_release_serves(ours, theirs, expected):
    wordrace, released = (Findings(figures={LARGEST: crowd}) for crowd in (ours, theirs))
    assert met("At least twice", wordrace=wordrace, released=released) is expected


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, True),
        ({"p99_ms": 100}, False),
        ({"lost": 1}, False),
        ({"unsent": 1}, False),
        ({"faults": {"socket closed": 1}}, False),
        ({"sockets": 9992}, None),
    ],
)
def test_the_crowded_target_needs_every_guess_in_time_at_full_size(change, expected):
    assert met("nothing lost", wordrace=Findings({"crowded": replace(GOOD, **change)})) is expected


@pytest.mark.parametrize(("returned", "seconds", "expected"), [(5000, 15, True), (4999, 1, False), (5000, 16, False)])
def test_all_must_reconnect_in_time(returned, seconds, expected):
    assert met("15 s", wordrace=Findings(reconnection=Reconnection(5000, 5000, returned, seconds))) is expected


def test_what_was_not_measured_is_not_met():
    report = markdown(Results("a machine", "a command", failures=["peak, channels: it broke"]))
    assert report.count("not measured") == len(TARGETS)
    assert "| met |" not in report
    assert "it broke" in report


@pytest.mark.parametrize("capacity", [40, 300, 1500])
def test_the_search_closes_in_on_the_highest_rate(capacity):
    def run(rate):
        return replace(costing(1e6 / capacity), rate=rate, p99_ms=10 if rate <= capacity else 900)

    ladder = [run(150)]
    while rate := next_rate(ladder):
        ladder.append(run(rate))
    assert capacity / 1.1 <= Findings(ladder=ladder).peak.rate <= capacity


def test_pooling_windows_weighs_their_costs_and_hides_no_bad_one():
    bad = replace(costing(1000), guesses=2000, p99_ms=150, lost=1, unsent=2, faults={"socket closed": 3})
    whole = pooled([costing(400), bad, costing(400)])
    assert (whole.cost, whole.turns, whole.p99_ms) == (520, [400, 1000, 400], 150)
    assert whole.troubles == {"lost": 1, "unsent": 2, "socket closed": 3}


def test_rivals_share_a_machine_that_slows_down():
    drift = iter(range(1000, 1600, 100))

    async def run(label, crowd):
        return costing(next(drift))

    first, second = (SimpleNamespace(options=SimpleNamespace(turns=3), run=run, found=Findings()) for _ in range(2))
    asyncio.run(in_turns([(first, "cost", None), (second, "cost", None)]))
    assert [each.found.runs["cost"].turns for each in (first, second)] == [[1000, 1200, 1400], [1100, 1300, 1500]]
