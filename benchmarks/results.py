"""What a benchmark finds, as it is kept in JSON."""

from collections import Counter
from statistics import fmean, median

from msgspec import Struct
from msgspec.structs import replace

P99_LIMIT_MS = 100


class Run(Struct):
    """One window at one rate. `lost` and `faults` also cover the play before and after it."""

    sockets: int
    room_size: int
    rate: float
    # If not, `seconds`, `guesses`, `events` and `cpu_us` cover all of the play, and not the window alone.
    kept_up: bool
    seconds: float
    # Rows that reached their last viewer in the window, and the starts, finishes and ends that came with them.
    guesses: int
    events: dict[str, int]
    # For each of those guesses: server, generator, and postgres and redis where they are used.
    cpu_us: dict[str, float]
    p50_ms: float
    p99_ms: float
    generator_lag_p99_ms: float
    # Guesses that were due when no room was ready for them, or the server was hopelessly behind.
    unsent: int
    # Rows that some viewer never got.
    lost: int
    faults: dict[str, int]
    # The server's cost in each window, where this stands for several.
    turns: list[float] = []

    @property
    def cost(self) -> float:
        return self.cpu_us["server"]

    @property
    def troubles(self) -> dict[str, int]:
        return {
            name: count for name, count in {"lost": self.lost, "unsent": self.unsent, **self.faults}.items() if count
        }

    @property
    def held(self) -> bool:
        return self.p99_ms < P99_LIMIT_MS and not self.troubles


def pooled(runs: list[Run]) -> Run:
    """Several windows as one: their mean cost, their middle p50, their worst p99 and all their trouble."""
    guesses = [run.guesses for run in runs]
    return replace(
        runs[0],
        kept_up=all(run.kept_up for run in runs),
        seconds=sum(run.seconds for run in runs),
        guesses=sum(guesses),
        events=dict(sum((Counter(run.events) for run in runs), Counter())),
        cpu_us={part: fmean([run.cpu_us[part] for run in runs], guesses) for part in runs[0].cpu_us},
        p50_ms=median(run.p50_ms for run in runs),
        p99_ms=max(run.p99_ms for run in runs),
        generator_lag_p99_ms=max(run.generator_lag_p99_ms for run in runs),
        unsent=sum(run.unsent for run in runs),
        lost=sum(run.lost for run in runs),
        faults=dict(sum((Counter(run.faults) for run in runs), Counter())),
        turns=[run.cost for run in runs],
    )


class Memory(Struct):
    """The growth of the server's resident memory from a tenth of these sockets to all of them."""

    sockets: int
    kib_per_socket: float


class Reconnection(Struct):
    sockets: int
    among: int
    returned: int
    seconds: float


class Rush(Struct):
    """Of players who ask for a match."""

    players: int
    racing: int
    in_one_match: int
    # The longest wait, the countdown included.
    seconds: float


class Findings(Struct):
    """About one contender."""

    runs: dict[str, Run] = {}
    ladder: list[Run] = []
    memory: list[Memory] = []
    reconnection: Reconnection | None = None
    rush: Rush | None = None
    # Single numbers, each under a name that says its unit.
    figures: dict[str, float] = {}

    @property
    def peak(self) -> Run | None:
        return max((run for run in self.ladder if run.held), key=lambda run: run.rate, default=None)


class Results(Struct):
    machine: str
    command: str
    seconds: float = 0
    contenders: dict[str, Findings] = {}
    failures: list[str] = []

    def of(self, contender: str) -> Findings:
        return self.contenders.setdefault(contender, Findings())
