"""The targets, each judged on Wordrace as one process with PostgreSQL and Redis."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks import classes, midnight, reminders, veterans
from benchmarks.page_weight import READY
from benchmarks.results import Results


class Verdict(NamedTuple):
    measured: str
    met: bool


class NotMeasured(LookupError):
    """Or not at the size that the target names."""


def _at_most(limit: float, ours: float, theirs: float) -> Verdict:
    if min(ours, theirs) <= 0:
        raise NotMeasured
    return Verdict(f"{ours / theirs:.2f} times ({ours:,.1f} µs against {theirs:,.1f})", ours / theirs <= limit)


def _cheaper_than(rival: str, limit: float) -> Callable[[Results], Verdict]:
    def judge(results: Results) -> Verdict:
        return _at_most(limit, *(results.contenders[name].runs["abreast"].cost for name in ("wordrace", rival)))

    return judge


def _crowded(results: Results) -> Verdict:
    run = results.contenders["wordrace"].runs["crowded"]
    if run.sockets < 10_000:
        raise NotMeasured
    troubles = ", ".join(f"{count:,} {name}" for name, count in ({"lost": 0} | run.troubles).items())
    return Verdict(f"p99 {run.p99_ms:,.0f} ms, {troubles}", run.held)


def _memory(results: Results) -> Verdict:
    memory = sorted(results.contenders["wordrace"].memory, key=lambda each: each.sockets)[-1]
    if memory.sockets < 1000:
        raise NotMeasured
    return Verdict(f"{memory.kib_per_socket:.1f} KiB at {memory.sockets:,} sockets", memory.kib_per_socket <= 40)


def _tenfold(what: str) -> Callable[[Results], Verdict]:
    def judge(results: Results) -> Verdict:
        runs = results.contenders["wordrace"].runs
        return _at_most(1.3, runs[f"many {what}"].cost, runs[f"few {what}"].cost)

    return judge


def _reconnecting(results: Results) -> Verdict:
    found = results.contenders["wordrace"].reconnection
    if found is None or found.sockets < 5000:
        raise NotMeasured
    met = found.returned == found.sockets and found.seconds <= 15
    return Verdict(f"{found.returned:,} of {found.sockets:,} in {found.seconds:.1f} s", met)


def _rush(results: Results) -> Verdict:
    rush = results.contenders["wordrace"].rush
    if rush is None or rush.players < 1000:
        raise NotMeasured
    met = rush.players == rush.racing == rush.in_one_match and rush.seconds <= 15
    return Verdict(f"{rush.racing:,} within {rush.seconds:.1f} s, {rush.in_one_match:,} in one match", met)


def _p99_doubles_at_most(disturbed: str, undisturbed: str) -> Callable[[Results], Verdict]:
    def judge(results: Results) -> Verdict:
        loud, quiet = (results.contenders["wordrace"].runs[label] for label in (disturbed, undisturbed))
        ratio = loud.p99_ms / quiet.p99_ms
        return Verdict(
            f"{ratio:.1f} times ({loud.p99_ms:,.0f} ms against {quiet.p99_ms:,.0f})", ratio <= 2 and not loud.troubles
        )

    return judge


def _figure(name: str, limit: float, of: tuple[str, str] | None = None) -> Callable[[Results], Verdict]:
    """With `of`, the limit is on its ratio to that contender's figure of that name."""

    def judge(results: Results) -> Verdict:
        figure = results.contenders["wordrace"].figures[name]
        if of is None:
            return Verdict(f"{figure:,.2f}", figure <= limit)
        other = results.contenders[of[0]].figures[of[1]]
        return Verdict(f"{figure / other:.2f} times ({figure:,.1f} against {other:,.1f})", figure / other <= limit)

    return judge


def _under(name: str, limit: float) -> tuple[str, str, Callable[[Results], Verdict]]:
    return name, f"At most {limit}", _figure(name, limit)


def _of_release(name: str, limit: float) -> tuple[str, str, Callable[[Results], Verdict]]:
    return name, f"At most {limit} times d1a324b's", _figure(name, limit, of=("released", name))


def _times(name: str, limit: float, other: str) -> tuple[str, str, Callable[[Results], Verdict]]:
    return name, f"At most {limit} times the {other}", _figure(name, limit, of=("wordrace", other))


def _twice_the_crowd(results: Results) -> Verdict:
    ours, theirs = (results.contenders[name].figures[midnight.LARGEST] for name in ("wordrace", "released"))
    if not theirs:
        raise NotMeasured
    return Verdict(f"{ours / theirs:.2f} times ({ours:,.0f} against {theirs:,.0f})", ours >= 2 * theirs)


TARGETS: list[tuple[str, str, Callable[[Results], Verdict]]] = [
    *(_under(f"requests on a first visit to {page}", 12) for page in READY),
    *(_of_release(f"seconds for a first visit to {page}", 0.6) for page in READY),
    _of_release("KB on a first visit to the daily", 1),
    _under("static files on a repeat visit to the daily", 0),
    (midnight.LARGEST, "At least twice d1a324b's", _twice_the_crowd),
    _under(midnight.PAST_IT, 1000),
    _of_release(veterans.figure("the statistics page", veterans.FEW), 1),
    *(
        _times(veterans.figure(what, veterans.MANY), limit, veterans.figure(what, veterans.FEW))
        for what, limit in (("the statistics page", 1.5), ("the home page", 1.3), ("a match", 1.3))
    ),
    ("Server CPU per guess, rooms of 8", "No more than d1a324b's", _cheaper_than("released", 1)),
    _times("ms for a guess in Octo", 1.5, "ms for a solo guess"),
    _times(classes.figure(*classes.LARGE), 2, classes.figure(*classes.SMALL)),
    _under(reminders.SECONDS, 300),
    (
        "Guesses while reminders go out",
        "p99 at most doubles",
        _p99_doubles_at_most("during reminders", "before reminders"),
    ),
    ("10,000 sockets, 500 guesses a second", "p99 under 100 ms, nothing lost", _crowded),
    ("Memory per socket", "At most 40 KiB", _memory),
    ("Cost per guess at ten times the sockets", "At most 1.3 times", _tenfold("sockets")),
    ("5,000 sockets reconnecting at once", "All have their state within 15 s", _reconnecting),
    ("1,000 players ask for a match in ten seconds", "All racing within 15 s, each in one match", _rush),
    ("Other rooms' guesses meanwhile", "p99 at most doubles", _p99_doubles_at_most("in the rush", "at rest")),
    _under("MB a phone in a round with hints", 0.5),
    _under("MB a phone while one keeps dropping", 0.5),
    ("Other rooms' guesses while 600 clap", "p99 at most doubles", _p99_doubles_at_most("in applause", "in silence")),
    _times("p99 ms of a solo guess while pupils sign up", 2, "p99 ms of a solo guess at rest"),
]


def verdicts(results: Results) -> list[tuple[str, str, Verdict | None]]:
    def attempt(judge: Callable[[Results], Verdict]) -> Verdict | None:
        try:
            return judge(results)
        except LookupError:
            return None

    return [(measure, target, attempt(judge)) for measure, target, judge in TARGETS]
