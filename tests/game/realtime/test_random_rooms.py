"""Random goings-on in a room. After each, every client's picture is true and holds no hidden letter."""

import json
from uuid import UUID

import pytest
from django.utils import timezone
from hypothesis import settings, strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.models import Entry, Game, Room
from game.realtime.broadcast import showing
from game.rooms.records import room_records
from game.rooms.snapshots import RoomSnapshot
from tests.support.local_server import Party
from tests.support.players import RemotePlayer, misses

NAMES = ["Ada", "Bob", "Cy", "Dee"]
picks = st.integers(0, 11)


def without_clock(state):
    return {field: value for field, value in state.items() if field != "now"}


class RandomRoom(RuleBasedStateMachine):
    def __init__(self, server):
        super().__init__()
        self.server = server
        self.party = None
        self.kicked = set()

    @initialize(mode=st.sampled_from(["free", "daily"]), format=st.sampled_from(["classic", "knockout", "teams"]))
    def open(self, mode, format):
        self.party = Party(self.server, "Ada", "Bob", mode=mode)
        self.players = {each.player.name: each.player for each in self.party.sockets}
        self.party.seat(self.players["Bob"], changes=True)
        self.party.start(format=format, rounds=2)

    @property
    def sockets(self):
        return self.party.sockets

    @property
    def room(self):
        return Room.objects.select_related("round__puzzle").get(code=self.party.code)

    def host(self):
        return next((each for each in self.sockets if each.id == each.state["host"]), None)

    def playing(self):
        return [each for each in self.sockets if (each.state["game"] or {}).get("status") == "playing"]

    @rule(name=st.sampled_from(NAMES), role=st.sampled_from(["racer", "racer", "spectator"]), changes=st.booleans())
    def join(self, name, role, changes):
        if name not in self.players:
            self.players[name] = RemotePlayer(self.server, name)
        if name in self.kicked:
            socket = self.players[name].connect(self.party.code)
            socket.send("join", name=name, role=role)
            assert socket.close_code() == 4403
        else:
            self.party.seat(self.players[name], role, changes=changes)

    @precondition(playing)
    @rule(pick=picks, guesses=st.integers(1, 3), solve=st.booleans(), over_http=st.booleans())
    def guess(self, pick, guesses, solve, over_http):
        socket = self.playing()[pick % len(self.playing())]
        game = socket.state["game"]
        answer, played = self.server.answer(game["puzzle"]), len(game["rows"])
        words = [*misses(answer)[pick : pick + guesses - solve], *[answer] * solve][: 6 - played]
        for row, word in enumerate(words, played + 1):
            if over_http:
                socket.player.ok(socket.player.guess(game, word, row))
            else:
                socket.guess(word, row)

    @precondition(playing)
    @rule(pick=picks)
    def hint(self, pick):
        socket = self.playing()[pick % len(self.playing())]
        assert socket.player.hint(socket.state["game"], 1).status_code in (200, 422)

    @precondition(host)
    @rule()
    def end_or_start(self):
        host = self.host()
        if host.state["phase"] == "racing":
            host.send("end")
            host.until(lambda state: state["phase"] == "results")
        elif any(member["role"] == "racer" for member in host.state["members"]):
            following = host.state["round"] + 1
            host.send("start")
            host.until(lambda state: state["round"] == following)

    @precondition(lambda self: self.sockets)
    @rule(pick=picks)
    def drop(self, pick):
        self.sockets.pop(pick % len(self.sockets)).close()

    @precondition(host)
    @rule(name=st.sampled_from(NAMES[1:]))
    def kick(self, name):
        host = self.host()
        for member in [each for each in host.state["members"] if each["name"] == name and each["id"] != host.id]:
            host.send("kick", member=member["id"])
            host.until(lambda state: all(each["name"] != name for each in state["members"]))
            self.kicked.add(name)
            for socket in [each for each in self.sockets if each.id == member["id"]]:
                assert socket.close_code() == 4403
                self.sockets.remove(socket)

    @rule()
    def restart(self):
        self.server.stop()
        self.server.start()
        before, self.party.sockets = self.sockets, []
        for socket in before:
            self.party.seat(socket.player, None, changes=socket is before[-1])

    @invariant()
    def the_events_add_up_to_a_fresh_state(self):
        for socket in self.sockets:
            # A dropped socket is written off a moment later, so the room may move on during the comparison.
            while True:
                version = self.room.version
                socket.until(lambda state, version=version: state["version"] >= version and is_whole(state))
                picture = without_clock(socket.state)
                fresh = self.fresh_state(socket)
                if fresh["version"] == picture["version"]:
                    break
            assert picture == fresh

    def fresh_state(self, socket):
        """Straight from the database, past every process's copy."""
        snapshot = RoomSnapshot(room_records([self.room.id])[self.room.id], timezone.now())
        return without_clock(json.loads(json.dumps(snapshot.state(UUID(socket.id), self.server.url, "en"))))

    @invariant()
    def nobody_received_a_hidden_letter(self):
        for socket in self.sockets:
            for frame in socket.revealed:
                if shows_secrets(frame, socket.id):
                    assert self.may_see(socket, frame), frame
            socket.revealed.clear()

    def may_see(self, socket, frame):
        """The rule, restated on the tables. Each step is checked before the next, so rights are current."""
        round = self.room.rounds.get(number=frame["round"])
        own = Game.objects.filter(puzzle=round.puzzle, player__seats=socket.id).first()
        if own and own.finished:
            return True
        raced = own and Entry.objects.filter(game=own).exists()
        return round.ended_at and not round.puzzle.day and not raced and frame.get("phase") == "results"

    def teardown(self):
        if self.party:
            self.party.close()


def is_whole(state):
    """A finishing row is followed by a state of the same version."""
    game = state["game"]
    return not game or game["status"] == "playing" or game["answer"]


def shows_secrets(frame, viewer):
    if frame["type"] == "row":
        return frame["racer"] != viewer and frame["word"]
    rivals_words = [row["word"] for racer in frame["racers"] if racer["id"] != viewer for row in racer["rows"]]
    return any([frame["answer"], frame["game"] and frame["game"]["answer"], *rivals_words])


@pytest.mark.slow
def test_random_rooms(local_server, monkeypatch):
    monkeypatch.setattr(showing, "CHANGES_FROM_SEATS", 0)
    run_state_machine_as_test(
        lambda: RandomRoom(local_server), settings=settings(max_examples=15, stateful_step_count=25)
    )
