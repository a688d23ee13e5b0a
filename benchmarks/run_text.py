"""One window of guesses, in words."""

from benchmarks.results import Run


def line(run: Run) -> str:
    cpu = ", ".join(f"{part} {cost:,.0f}" for part, cost in run.cpu_us.items())
    return (
        f"{run.sockets:,} sockets at {run.rate:,.0f}/s; µs per guess: {cpu}; p50 {run.p50_ms:,.1f} ms, "
        f"p99 {run.p99_ms:,.1f} ms; guesses/finishes/ends/starts {contents(run)}; trouble: {troubles(run)}"
    )


def contents(run: Run) -> str:
    return " / ".join(f"{n:,}" for n in [run.guesses, *(run.events.get(e, 0) for e in ("finishes", "ends", "starts"))])


def troubles(run: Run) -> str:
    counted = [f"{count:,} {name}" for name, count in run.troubles.items()]
    return ", ".join(counted if run.kept_up else ["fell behind", *counted]) or "none"
