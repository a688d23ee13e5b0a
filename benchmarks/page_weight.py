"""What Chromium fetches for the daily and for a room, and how long that takes on a slow link."""

import asyncio
import time
from contextlib import ExitStack
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.services import program
from benchmarks.trials import Trial

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 0.75e6 / 8}
# What shows that a page is ready to be played.
READY = {"the daily": "#board .tile", "a room": "[data-views]:not([hidden])"}


class Visit(NamedTuple):
    # On the wire, headers included.
    bytes_by_path: list[tuple[str, int]]
    seconds: float


async def page(*trials: Trial) -> None:
    """A first and a repeat visit to the daily and to a room."""
    with ExitStack() as stack:
        for trial in trials:
            server = stack.enter_context(trial.server())
            paths = {"the daily": "/unlimited/", "a room": f"/r/{await server.open_room(server.new_guest())}"}
            for name, path in paths.items():
                firsts, repeat = await asyncio.to_thread(_visits, server.url + path, READY[name], trial.options.turns)
                fetched = firsts[-1].bytes_by_path
                trial.note(f"requests on a first visit to {name}", len(fetched))
                trial.note(f"KB on a first visit to {name}", sum(size for _path, size in fetched) / 1000)
                trial.note(f"seconds for a first visit to {name}", median(each.seconds for each in firsts))
                files = sum(path.startswith(("/static/", "/catalogue/")) for path, _size in repeat.bytes_by_path)
                trial.note(f"static files on a repeat visit to {name}", files)


def _visits(url: str, ready: str, turns: int) -> tuple[list[Visit], Visit]:
    quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program("chromium"), args=quiet) as browser,
    ):
        # What passes through a service worker shows no length. Its own script and offline page go uncounted.
        phones = [
            browser.new_context(locale="en-GB", timezone_id="Europe/Paris", service_workers="block")
            for _ in range(turns)
        ]
        firsts = [_visit(phone, url, ready) for phone in phones]
        return firsts, _visit(phones[0], url, ready)


def _visit(context: BrowserContext, url: str, ready: str) -> Visit:
    tab = context.new_page()
    paths: dict[str, str] = {}
    fetched: list[tuple[str, int]] = []

    def requested(event: dict[str, Any]) -> None:
        paths[event["requestId"]] = urlsplit(event["request"]["url"]).path

    def finished(event: dict[str, Any]) -> None:
        # What comes from the cache has no length on the wire.
        if size := int(event["encodedDataLength"]):
            fetched.append((paths[event["requestId"]], size))

    network = context.new_cdp_session(tab)
    network.on("Network.requestWillBeSent", requested)
    network.on("Network.loadingFinished", finished)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_LINK)
    began = time.perf_counter()
    tab.goto(url)
    tab.wait_for_function("(ready) => document.querySelector(ready)", arg=ready)
    seconds = time.perf_counter() - began
    tab.wait_for_timeout(1000)  # For whatever showing the game fetches.
    tab.close()
    return Visit(fetched, seconds)
