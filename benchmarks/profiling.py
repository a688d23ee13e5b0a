"""What can run beside the load, during the measured window."""

import asyncio
import signal
import sys
from pathlib import Path

from benchmarks.generator.crowd import Crowd


async def profile(crowd: Crowd, output: Path) -> None:
    """Collapsed stacks of whichever thread runs Python in the first server process. It does not pause the server."""
    pid = crowd.server.parts["server"][0]
    options = [
        "--pid",
        str(pid),
        "--output",
        str(output),
        "--format",
        "raw",
        "--threads",
        "--gil",
        "--nonblocking",
        "--rate=200",
    ]
    spy = await asyncio.create_subprocess_exec(
        Path(sys.executable).with_name("py-spy"), "record", *options, stdout=asyncio.subprocess.DEVNULL
    )
    try:
        raise RuntimeError(f"py-spy stopped early, with status {await spy.wait()}")
    except asyncio.CancelledError:
        spy.send_signal(signal.SIGINT)
        await spy.wait()
        raise
