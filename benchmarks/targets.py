"""The targets, each judged on Wordrace as one process with PostgreSQL and Redis."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks.http_costs import REQUESTS
from benchmarks.open_boards import FIGURES
from benchmarks.results import Findings, Results


class Verdict(NamedTuple):
    measured: str
    met: bool


class NotMeasured(LookupError):
    """Or not at the size that the target names."""


def viewer_cost(found: Findings) -> float:
    """The `b` of cost(n) = a + b·n + c/n through rooms of 2, 8 and 100, in µs.

    A plain slope would come out too low: the larger a room, the more guesses share the start and end of a round,
    which is the c/n.
    """
    two, eight, hundred = (found.runs[f"rooms of {size}"].cost for size in (2, 8, 100))
    # Between sizes m and n the slope is b - c/(m·n).
    small, large = (eight - two) / 6, (hundred - eight) / 92
    return (800 * large - 16 * small) / (800 - 16)


def _at_most(limit: float, ours: float, theirs: float) -> Verdict:
    if min(ours, theirs) <= 0:
        raise NotMeasured
    return Verdict(f"{ours / theirs:.2f} times ({ours:,.1f} µs against {theirs:,.1f})", ours / theirs <= limit)


def _cheaper_than(rival: str, limit: float) -> Callable[[Results], Verdict]:
    def judge(results: Results) -> Verdict:
        return _at_most(limit, *(results.contenders[name].runs["rooms of 8"].cost for name in ("wordrace", rival)))

    return judge


def _further_viewer(results: Results) -> Verdict:
    return _at_most(1.5, *(viewer_cost(results.contenders[name]) for name in ("wordrace", "socketio")))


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


def _of_release(name: str, limit: float) -> tuple[str, str, Callable[[Results], Verdict]]:
    return name, f"At most {limit} of the first release's", _figure(name, limit, of=("released", name))


def _under(name: str, limit: float) -> tuple[str, str, Callable[[Results], Verdict]]:
    return name, f"At most {limit}", _figure(name, limit)


def _big_rooms(results: Results) -> Verdict:
    ours, theirs = (results.contenders[name].runs["rooms of 100"].p99_ms for name in ("wordrace", "socketio"))
    return Verdict(f"{ours / theirs:.2f} times ({ours:,.0f} ms against {theirs:,.0f})", ours / theirs <= 1.5)


def _highest_rate(results: Results) -> Verdict:
    ours, theirs = (results.contenders[name].peak for name in ("wordrace", "socketio-storing"))
    if not (ours and theirs):
        raise NotMeasured
    share = ours.rate / theirs.rate
    return Verdict(f"{share:.2f} times ({ours.rate:,.0f} a second against {theirs.rate:,.0f})", share >= 0.5)


def _first_visit(results: Results) -> Verdict:
    kilobytes = results.contenders["wordrace"].visits["first"].kilobytes
    return Verdict(f"{kilobytes:.1f} KB", kilobytes < 100)


def _repeat_visit(results: Results) -> Verdict:
    files = results.contenders["wordrace"].visits["repeat"].static_files
    return Verdict(f"{files} static files", files == 0)


TARGETS: list[tuple[str, str, Callable[[Results], Verdict]]] = [
    ("Server CPU per guess, rooms of 8", "At most a fifth of textbook Channels", _cheaper_than("channels", 0.2)),
    ("Server CPU per guess, rooms of 8", "At most twice the storing Socket.IO", _cheaper_than("socketio-storing", 2)),
    ("Each further viewer of a guess", "At most 1.5 times Socket.IO's cost", _further_viewer),
    ("10,000 sockets, 500 guesses a second", "p99 under 100 ms, nothing lost", _crowded),
    ("Memory per socket", "At most 40 KiB", _memory),
    ("Cost per guess at ten times the sockets", "At most 1.3 times", _tenfold("sockets")),
    ("Cost per guess at ten times the stored games", "At most 1.3 times", _tenfold("games")),
    ("5,000 sockets reconnecting at once", "All have their state within 15 s", _reconnecting),
    ("1,000 players ask for a match in ten seconds", "All racing within 15 s, each in one match", _rush),
    ("Other rooms' guesses meanwhile", "p99 at most doubles", _p99_doubles_at_most("in the rush", "at rest")),
    *(_of_release(f"µs for {request}", 0.6) for request in REQUESTS),
    _under("p99 ms of a guess at midnight, 600 players", 250),
    _under("requests refused at midnight, 600 players", 0),
    *(_of_release(name, 0.05) for name in FIGURES.values()),
    _under("MB a phone in a round with hints", 0.5),
    _under("MB a phone while one keeps dropping", 0.5),
    _of_release("MB to fill a hall", 0.1),
    ("Other rooms' guesses while 600 clap", "p99 at most doubles", _p99_doubles_at_most("in applause", "in silence")),
    (
        "Guesses while 30 sign up",
        "p99 at most doubles",
        _figure("p99 ms of a solo guess while pupils sign up", 2, of=("wordrace", "p99 ms of a solo guess at rest")),
    ),
    ("Guesses in rooms of 100", "p99 at most 1.5 times Socket.IO's", _big_rooms),
    ("Highest rate of stored guesses", "At least half the storing Socket.IO's", _highest_rate),
    ("First visit to the play page", "Under 100 KB compressed", _first_visit),
    ("Repeat visit to the play page", "No static file fetched", _repeat_visit),
]


def verdicts(results: Results) -> list[tuple[str, str, Verdict | None]]:
    def attempt(judge: Callable[[Results], Verdict]) -> Verdict | None:
        try:
            return judge(results)
        except LookupError:
            return None

    return [(measure, target, attempt(judge)) for measure, target, judge in TARGETS]
