"""Measures Wordrace beside its release at d1a324b and Socket.IO, on loopback. With no scenario named, the full run."""

import argparse
import os
import platform
import resource
import shlex
import signal
import sys
import time
import traceback
from dataclasses import fields
from pathlib import Path

import msgspec
import psutil
import uvloop

from benchmarks.contenders import CONTENDERS
from benchmarks.report import markdown
from benchmarks.results import Results
from benchmarks.scenarios import FULL_RUN, SCENARIOS
from benchmarks.services import Postgres
from benchmarks.trials import ROOM_SIZE, Options, Trial

CROWDS = [1200, 1600, 2000, 2400, 2800, 3200, 4000]


def read_arguments() -> argparse.Namespace:
    listed = "\n".join(
        f"  {name:10} {str(scenario.measure.__doc__).splitlines()[0]}" for name, scenario in SCENARIOS.items()
    )
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog=f"scenarios:\n{listed}\n\nThe full run is: {' '.join(FULL_RUN)}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("scenarios", nargs="*", metavar="scenario", default=FULL_RUN)
    add("--only", nargs="+", choices=CONTENDERS, help="measure these in place of each scenario's own contenders")
    add("--sockets", type=int, default=1000, help="default %(default)s; `scale` goes to ten times as many")
    add("--rate", type=float, default=150, help="the common rate in guesses a second (default %(default)s)")
    add("--seconds", type=float, default=8, help="of each window (default %(default)s); half that in `peak`'s search")
    add("--turns", type=int, default=3, help="windows for each side of a comparison (default %(default)s)")
    add("--room-size", type=int, default=ROOM_SIZE, choices=(2, 8, 100), help="for `cost` and `peak`")
    add("--profile", type=Path, metavar="FILE", help="record the window of `cost` with py-spy, as collapsed stacks")
    add("--crowds", nargs="+", type=int, default=CROWDS, help="for `midnight`; the release gets half of each")
    add("--output", type=Path, default=Path(__file__).parent / "results", help="for the report, the JSON and logs")
    add("--load", type=Path, metavar="JSON", help="measure nothing: report an earlier run")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenarios) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    if min(arguments.sockets, arguments.rate, arguments.seconds, arguments.turns, *arguments.crowds) <= 0:
        parser.error("sockets, rate, seconds, turns and crowds must be above zero")
    if arguments.profile and len(arguments.only or ()) != 1:
        parser.error("--profile needs --only with one contender")
    return arguments


def run(arguments: argparse.Namespace) -> Results:
    options = Options(**{field.name: getattr(arguments, field.name) for field in fields(Options)})
    options.output.mkdir(parents=True, exist_ok=True)
    # The servers inherit it.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # So that the servers are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    machine = (
        f"{os.cpu_count()} {platform.machine()} cores with {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()}, Python {platform.python_version()}"
    )
    results, began = Results(machine, shlex.join(["python", "-m", "benchmarks", *sys.argv[1:]])), time.monotonic()
    with Postgres() as postgres:
        for title in arguments.scenarios:
            scenario = SCENARIOS[title]
            contenders = arguments.only or scenario.contenders
            for names in [contenders] if scenario.together else [[name] for name in contenders]:
                print(f"[{time.monotonic() - began:4.0f} s] {title}: {', '.join(names)}", flush=True)
                try:
                    uvloop.run(scenario.measure(*(Trial(name, options, postgres, results.of(name)) for name in names)))
                except Exception as error:
                    traceback.print_exc()
                    results.failures.append(f"{title}, {', '.join(names)}: {_cause(error)}")
                results.seconds = time.monotonic() - began
                (options.output / "results.json").write_bytes(msgspec.json.format(msgspec.json.encode(results)))
                (options.output / "report.md").write_text(markdown(results), encoding="utf-8")
    return results


def _cause(error: BaseException) -> str:
    return _cause(error.exceptions[0]) if isinstance(error, ExceptionGroup) else repr(error)


def main() -> int:
    arguments = read_arguments()
    results = msgspec.json.decode(arguments.load.read_bytes(), type=Results) if arguments.load else run(arguments)
    print("\n" + markdown(results))
    return 1 if results.failures else 0


if __name__ == "__main__":
    sys.exit(main())
