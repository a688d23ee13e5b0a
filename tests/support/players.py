"""Players who use the public interface: in process through Django's test client, or on a real server."""

import json
import time
from copy import deepcopy
from datetime import datetime

import httpx
from django.test import Client
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.waiting import DEADLINE
from wordlists.languages import languages


def misses(answer, language="en"):
    """Accepted guesses that are not the answer."""
    return [word for word in sorted(languages()[language].answers("daily-word", len(answer)))[:40] if word != answer]


class ApiPlayer:
    def post(self, path, **body):
        return self.call("POST", path, body)

    def get(self, path):
        return self.call("GET", path)

    def ok(self, response):
        assert response.status_code == 200, response.content
        return response.json()

    def open(self, **choice):
        """A game: by default a free one of Wordle Unlimited."""
        return self.ok(self.post("/api/games", **self._choice(choice)))

    def open_room(self, **choice):
        return self.ok(self.post("/api/rooms", **self._choice(choice)))["code"]

    def challenge(self, word, edition="unlimited", language="en"):
        return self.ok(self.post("/api/puzzles", edition=edition, language=language, word=word))["puzzle"]

    def pack(self, *words, title="Biology", language="en"):
        """Each word may have a clue after a colon."""
        lines = [dict(zip(("word", "clue"), each.split(":"), strict=False)) for each in words]
        return self.ok(self.post("/api/packs", title=title, language=language, words=lines))["pack"]

    def guess(self, game, word, row):
        return self.post(f"/api/games/{game['id']}/guesses", word=word, row=row)

    def hint(self, game, number):
        return self.post(f"/api/games/{game['id']}/hints", number=number)

    def set_hard(self, game, hard):
        return self.call("PATCH", f"/api/games/{game['id']}", {"hard": hard})

    def reload(self, game):
        return self.ok(self.get(f"/api/games/{game['id']}"))

    def play(self, game, *words):
        """Guess each word in turn, and give the game as it then stands."""
        for word in words:
            game = self.ok(self.guess(game, word, len(game["rows"]) + 1))
        return game

    def _choice(self, choice):
        return (
            choice
            if choice.keys() & {"puzzle", "pack", "duel", "assignment"}
            else {"edition": "unlimited", "mode": "free", **choice}
        )


class LocalPlayer(ApiPlayer):
    def __init__(self):
        self.client = Client()

    def call(self, method, path, body=None):
        return self.client.generic(method, path, "" if body is None else json.dumps(body), "application/json")


class RemotePlayer(ApiPlayer):
    def __init__(self, server, name="Ada", **headers):
        self.server, self.name = server, name
        # Loading certificates would cost more than all of a test's requests.
        self.http = httpx.Client(base_url=server.url, timeout=DEADLINE, headers=headers, verify=False)
        self.http.get("/")

    def call(self, method, path, body=None):
        content = None if body is None else json.dumps(body)
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"], "Content-Type": "application/json"}
        return self.http.request(method, path, content=content, headers=headers)

    def connect(self, code, server=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        headers = {"Cookie": cookies, "Accept-Language": self.http.headers.get("Accept-Language", "en")}
        return Socket((server or self.server).url, code, headers)

    def join(self, code, role="racer", server=None, **more):
        socket = self.connect(code, server)
        socket.send("join", name=self.name, role=role, **more)
        socket.expect("state")
        return socket


class Socket:
    """Keeps every frame that it reads, and in `state` the picture that those frames add up to."""

    def __init__(self, url, code, headers, origin=None):
        address = f"{url.replace('http', 'ws')}/ws/rooms/{code}"
        self.connection = connect(
            address,
            origin=origin or url,
            additional_headers=headers,
            max_queue=None,
            open_timeout=DEADLINE,
            proxy=None,
        ).__enter__()
        self.received = []
        # Each row, and the picture after each state or change.
        self.revealed = []
        self.state = None

    def send(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def read(self, seconds=DEADLINE):
        text = self.connection.recv(seconds)
        self.received.append(text)
        frame = json.loads(text)
        self.state = applied(self.state, json.loads(text))
        if frame["type"] in ("row", "state", "changes"):
            self.revealed.append(deepcopy(self.state) if frame["type"] == "changes" else json.loads(text))
        return frame

    def expect(self, type, **fields):
        """The next frame of this type that has these fields."""
        deadline = time.monotonic() + DEADLINE
        while True:
            frame = self.read(max(0, deadline - time.monotonic()))
            if frame["type"] == type and fields.items() <= frame.items():
                return frame
            assert frame["type"] != "refused", frame

    def until(self, condition):
        """Read until the picture meets the condition."""
        deadline = time.monotonic() + DEADLINE
        while not (self.state and condition(self.state)):
            self.read(max(0, deadline - time.monotonic()))
        return self.state

    def wait_for_start(self, round=1):
        state = self.until(lambda state: state["round"] == round)
        while datetime.fromisoformat(self.sync()["now"]) < datetime.fromisoformat(state["starts_at"]):
            time.sleep(0.6)
        return self.state

    def sync(self):
        self.send("sync")
        return self.expect("state")

    def current(self):
        """The picture once all that was sent before is done. `sync` gives the first state, which may be older."""
        self.send("sync")
        self.send("marker")
        self.expect("refused", command="marker")
        return self.state

    def guess(self, word, row):
        self.send("guess", round=self.state["round"], word=word, row=row)
        return self.expect("row", racer=self.state["you"], row=row)

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.expect("refused")["code"]

    def close_code(self):
        try:
            while True:
                self.read()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def close(self):
        self.connection.close()


def changed(state, frame):
    state = state | frame["set"]
    for name in ("members", "racers"):
        by_id = {each["id"]: each for each in state[name] if each["id"] not in frame.get("without", {}).get(name, [])}
        for each in frame.get(name, []):
            by_id[each["id"]] = by_id.get(each["id"], {}) | each
        state[name] = list(by_id.values())
    return state


def applied(state, frame):
    """A client's picture after a frame, as docs/protocol.md prescribes."""
    if frame["type"] == "state":
        return frame
    if frame["type"] == "changes":
        return changed(state, frame)
    if frame["type"] != "row" or frame["round"] != state["round"]:
        return state
    state["version"] = max(state["version"], frame["version"])
    row = {"word": frame["word"], "marks": frame["marks"]}
    for racer in state["racers"]:
        if (racer["id"], racer["board"]) != (frame["racer"], frame["board"]):
            continue
        if state["phase"] == "racing" and frame["row"] == len(racer["rows"]) + 1:
            racer.update(rows=[*racer["rows"], row], status=frame["status"], seconds=frame["seconds"])
            racer["solved"] += frame["status"] == "won"
        game = state["game"]
        if game and frame["racer"] == state["you"] and frame["row"] == len(game["rows"]) + 1:
            game.update(rows=[*game["rows"], row], status=frame["status"])
    return state
