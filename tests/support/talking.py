"""Chat and big screens, for a `Party`."""

import json

from tests.support.players import RemotePlayer


def heard(socket):
    socket.current()
    return [frame["text"] for frame in map(json.loads, socket.received) if frame["type"] == "said"]


def say(socket, text):
    socket.send("say", text=text)
    return socket.expect("said", member=socket.id)["text"]


def screen(room, player=None):
    socket = (player or RemotePlayer(room.server)).connect(room.code)
    socket.send("join", screen=True)
    room.sockets.append(socket)
    return socket
