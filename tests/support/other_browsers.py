"""Debian's Firefox and WebKit, which Playwright cannot drive, each through its own dialect of WebDriver."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.support.services import free_port, listening, program
from tests.support.waiting import DEADLINE, wait_for

ENTER = "\ue007"


class Browser:
    """What a person does, with real pointer and key events. A dialect supplies `open`, `_evaluate` and `_perform`."""

    def evaluate(self, expression):
        return json.loads(self._evaluate(f"JSON.stringify(({expression}) ?? null)"))

    def until(self, expression):
        return wait_for(lambda: self.evaluate(expression), expression)

    def visible(self, selector):
        """Waits for it, and gives its text."""
        element = f"document.querySelector({json.dumps(selector)})"
        self.until(f"{element}?.getClientRects().length")
        return self.evaluate(f"{element}.textContent")

    def style(self, selector, name):
        return self.evaluate(f"getComputedStyle(document.querySelector({json.dumps(selector)})).{name}")

    def click(self, selector):
        self.visible(selector)
        element = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{element}.scrollIntoView({{block: 'nearest'}})")
        box = self.evaluate(f"{element}.getBoundingClientRect()")
        centre = {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}
        steps = [
            {"type": "pointerMove", **centre},
            *({"type": each, "button": 0} for each in ("pointerDown", "pointerUp")),
        ]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": each, "value": key} for key in text for each in ("keyDown", "keyUp")]
        self._perform([{"type": "key", "id": "keyboard", "actions": steps}])


class Firefox(Browser):
    """WebDriver BiDi, which is built in."""

    def __init__(self, cleanup, folder):
        port = free_port()
        command = [program("firefox-esr"), "--headless", "--no-remote", "--profile", folder]
        cleanup.enter_context(_running([*command, f"--remote-debugging-port={port}"], folder))
        wait_for(lambda: listening(port), "Firefox")
        self._socket = cleanup.enter_context(connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None))
        self._numbers = count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _evaluate(self, expression):
        answer = self._ask("script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=False)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(DEADLINE))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Browser):
    """Classic WebDriver. It has no headless mode, so it gets a screen of its own."""

    def __init__(self, cleanup, folder):
        port = free_port()
        command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
        screen = cleanup.enter_context(_running(command, folder, stdout=subprocess.PIPE))
        display = f":{int(screen.stdout.readline())}"
        command = [program("WebKitWebDriver"), f"--port={port}"]
        cleanup.enter_context(_running(command, folder, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1"))
        wait_for(lambda: listening(port), "WebKit")
        self._http = cleanup.enter_context(httpx.Client(timeout=DEADLINE, trust_env=False))
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + self._ask("", capabilities={})["sessionId"]

    def open(self, url):
        self._ask("/url", url=url)

    def _evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._ask("/actions", actions=actions)

    def _ask(self, path, **body):
        response = self._http.post(self._address + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]


@contextmanager
def started(kind, folder):
    with ExitStack() as cleanup:
        yield kind(cleanup, folder)


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **environment):
    """In a process group of its own, so that its children end with it."""
    environment = os.environ | {"HOME": str(home), "LANG": "C.UTF-8"} | environment
    with subprocess.Popen(command, env=environment, stdout=stdout, start_new_session=True) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)
