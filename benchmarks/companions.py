"""What can run beside the load, during the measured window."""

import asyncio
import itertools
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


class Readers:
    """Players who open the page of one finished game after another, each as soon as the last has loaded."""

    def __init__(self, crowd: Crowd, path: str, count: int) -> None:
        self._server, self._path, self._count = crowd.server, path, count
        self._games = itertools.cycle(list(crowd.play.finished.items()))
        self.pages = 0

    async def __call__(self) -> None:
        async with asyncio.TaskGroup() as group:
            for _ in range(self._count):
                group.create_task(self._read())

    async def _read(self) -> None:
        for game, cookie in self._games:
            url = self._server.url + "/" + self._path.format(game=game).lstrip("/")
            response = (await self._server.http.get(url, headers={"Cookie": cookie})).raise_for_status()
            # 202 is the page that says to wait.
            self.pages += response.status_code == 200
