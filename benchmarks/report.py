"""Results as Markdown."""

from collections.abc import Iterable, Sequence

from benchmarks.contenders import CONTENDERS
from benchmarks.results import Findings, Reconnection, Results, Run
from benchmarks.run_text import contents, line, troubles
from benchmarks.targets import verdicts

__all__ = ["line", "markdown", "reconnection"]

_PARTS = {"server": "Server", "postgres": "PostgreSQL", "redis": "Redis", "generator": "Generator"}
_RUN_COLUMNS = [
    "Sockets",
    "Guesses a second",
    *(f"{part} µs" for part in _PARTS.values()),
    "Server µs by turn",
    "p50 ms",
    "p99 ms",
    "Guesses / finishes / ends / starts",
    "Trouble",
]
_RUN_TABLES = {
    "CPU per guess and time to the last rival, rooms of 8": ["rooms of 8"],
    "Under load at the same time, where only the server's CPU is each one's own": ["abreast"],
    "Rooms of 2 and 100": ["rooms of 2", "rooms of 100"],
    "Ten times the sockets": ["few sockets", "many sockets", "crowded"],
    "A race while reminders go out": ["before reminders", "during reminders"],
    "A race while players ask for matches": ["at rest", "in the rush"],
    "A race while a hall claps": ["in silence", "in applause"],
}


def reconnection(found: Reconnection) -> str:
    return f"{found.returned:,} of {found.sockets:,} (among {found.among:,}) had their state in {found.seconds:.1f} s"


def markdown(results: Results) -> str:
    found = [(CONTENDERS[name].title, each) for name, each in results.contenders.items()]
    targets = [
        (
            measure,
            target,
            *((verdict.measured, "met" if verdict.met else "**missed**") if verdict else ("not measured", "")),
        )
        for measure, target, verdict in verdicts(results)
    ]
    sections = [
        f"`{results.command}` took {results.seconds / 60:.1f} minutes on {results.machine}.",
        _table("Targets", ["Measure", "Target", "Measured", "Verdict"], targets),
        *(
            _table(
                heading,
                ["Server", *_RUN_COLUMNS],
                [_run_row(title, each.runs[label]) for title, each in found for label in labels if label in each.runs],
            )
            for heading, labels in _RUN_TABLES.items()
        ),
        _table(
            "Highest rate with p99 under 100 ms",
            ["Server", "Guesses a second", "p99 ms", "Server µs", "Generator's share of a core", "Next rate tried"],
            [(title, *_peak(each)) for title, each in found if each.ladder],
        ),
        _table(
            "Memory",
            ["Server", "Sockets", "KiB per socket"],
            [(title, f"{m.sockets:,}", f"{m.kib_per_socket:.1f}") for title, each in found for m in each.memory],
        ),
        _table(
            "Reconnecting at once",
            ["Server", "Sockets"],
            [(title, reconnection(each.reconnection)) for title, each in found if each.reconnection],
        ),
        _table(
            "Single figures",
            ["What", "Server", "Figure"],
            sorted((name, title, f"{figure:,.2f}") for title, each in found for name, figure in each.figures.items()),
        ),
        _table("Failures", ["What"], [[failure] for failure in results.failures]),
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def _table(heading: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    head = [f"### {heading}", "", f"| {' | '.join(columns)} |", "|" + "---|" * len(columns)]
    return "\n".join(head + lines) if lines else ""


def _run_row(title: str, run: Run) -> list[str]:
    return [
        title,
        f"{run.sockets:,} in rooms of {run.room_size}",
        f"{run.rate:,.0f}",
        *(f"{run.cpu_us[part]:,.0f}" if part in run.cpu_us else "" for part in _PARTS),
        " / ".join(f"{cost:,.0f}" for cost in run.turns),
        f"{run.p50_ms:,.1f}",
        f"{run.p99_ms:,.1f}",
        contents(run),
        troubles(run),
    ]


def _peak(found: Findings) -> list[str]:
    peak = found.peak
    above = min((run for run in found.ladder if not peak or run.rate > peak.rate), key=lambda r: r.rate, default=None)
    beyond = "none"
    if above:
        lag = f"{above.generator_lag_p99_ms:,.0f} of them the generator's"
        beyond = f"{above.rate:,.0f}: p99 {above.p99_ms:,.0f} ms (up to {lag}), trouble: {troubles(above)}"
    if not peak:
        return ["none held", "", "", "", beyond]
    share = peak.cpu_us["generator"] * peak.rate / 1e6
    return [f"{peak.rate:,.0f}", f"{peak.p99_ms:.0f}", f"{peak.cost:,.0f}", f"{share:.0%}", beyond]
