"""A race between clients that behave as the room page does, and the database to hold their screens against."""

import json
import threading
import time
from collections import deque
from contextlib import suppress

from websockets.exceptions import ConnectionClosed, WebSocketException

from game.rules.marks import marks
from tests.support.players import RemotePlayer, misses
from tests.support.waiting import wait_for


class Screen(threading.Thread):
    """Reconnects to the next server after any close, and sends a guess until it is acknowledged. Never sends `sync`."""

    def __init__(self, servers, code, player):
        super().__init__(daemon=True)
        self.player, self.code = player, code
        self.servers = deque(servers)
        self.socket = None
        self.unacknowledged, self.acknowledged = deque(), []
        self.frames, self.close_codes = [], []
        self._leaving = False
        self.start()

    @property
    def state(self):
        return self.socket and self.socket.state

    def heard(self, type, **fields):
        return [frame for frame in list(self.frames) if frame["type"] == type and fields.items() <= frame.items()]

    def leave(self):
        self._leaving = True
        self.join()

    def run(self):
        while not self._leaving:
            try:
                self.socket = self.player.connect(self.code, self.servers[0])
                self.socket.send("join", name=self.player.name)
                self._play()
                self.socket.close()
            except (OSError, WebSocketException) as error:
                if isinstance(error, ConnectionClosed):
                    self.close_codes.append(error.rcvd and error.rcvd.code)
                self.socket = None
                self.servers.rotate()
                time.sleep(0.1)

    def _play(self):
        sent = False
        while not self._leaving:
            row = len(self.acknowledged) + 1
            if self.state and self.unacknowledged and not sent:
                self.socket.send("guess", round=1, word=self.unacknowledged[0], row=row)
                sent = True
            with suppress(TimeoutError):
                frame = self.socket.read(0.02)
                self.frames.append(frame)
                if sent and frame["type"] == "row" and (frame["racer"], frame["row"]) == (self.state["you"], row):
                    self.acknowledged.append(self.unacknowledged[0])
                    self.unacknowledged.popleft()
                    sent = False
                elif frame["type"] == "refused":
                    time.sleep(0.2)
                    sent = False


class Race:
    """A started round, with its racers dealt out over the servers in turn."""

    def __init__(self, servers, racers=6):
        self.database = servers[0]
        players = [RemotePlayer(servers[0], f"Racer {number}") for number in range(racers)]
        self.code = players[0].open_room()
        self.screens = [
            Screen(servers if number % 2 == 0 else servers[::-1], self.code, player)
            for number, player in enumerate(players)
        ]
        wait_for(lambda: all(each.state and len(each.state["racers"]) == racers for each in self.screens), "the lobby")
        self.screens[0].socket.send("start", round=1)
        wait_for(lambda: all(each.state["phase"] == "racing" for each in self.screens), "the round")
        self.answer = self.database.answer(self.screens[0].state["game"]["puzzle"])
        self.misses = misses(self.answer)

    def guess(self, *words, screens=None):
        for screen in screens or self.screens:
            screen.unacknowledged.extend(words)

    def converge(self):
        """Wait until every guess is acknowledged and every screen equals the database. Gives the seconds it took."""
        began = time.monotonic()
        wait_for(lambda: not any(screen.unacknowledged for screen in self.screens), "acknowledgements")
        wait_for(self._screens_equal_database, "the screens to equal the database")
        seconds = time.monotonic() - began
        words = self.stored()[2]
        assert [words[screen.state["you"]] for screen in self.screens] == [each.acknowledged for each in self.screens]
        return round(seconds, 2)

    def messages_cross(self):
        """A reaction is not stored, so no repair can bring it: only Redis can, and it is tried both ways."""
        for sender, hearer in (self.screens[:2], self.screens[1::-1]):
            assert sender.servers[0] is not hearer.servers[0]
            sender.socket.send("react", emoji="👏")
        return all(
            len({each["member"] for frame in screen.heard("reactions") for each in frame["first"]}) == 2
            for screen in self.screens[:2]
        )

    def stored(self):
        rows = self.database.query(
            """SELECT room.version, round.ended_at, entry.racer, game.guesses::text
            FROM game_room room JOIN game_round round ON round.id = room.round_id
            JOIN game_entry entry ON entry.round_id = round.id JOIN game_game game ON game.id = entry.game_id
            WHERE room.code = %s""",
            self.code,
        )
        words = {str(racer): [guess["word"] for guess in json.loads(guesses)] for _, _, racer, guesses in rows}
        return rows[0][0], "results" if rows[0][1] else "racing", words

    def end(self):
        for screen in self.screens:
            screen.leave()

    def _screens_equal_database(self):
        version, phase, words = self.stored()
        boards = {racer: [marks(word, self.answer) for word in tried] for racer, tried in words.items()}
        return all(
            state
            and (state["version"], state["phase"]) == (version, phase)
            and {racer["id"]: [row["marks"] for row in racer["rows"]] for racer in state["racers"]} == boards
            and [row["word"] for row in state["game"]["rows"]] == words[state["you"]]
            for state in [screen.state for screen in self.screens]
        )
