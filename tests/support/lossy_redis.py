"""A loopback relay in front of a test's Redis that can lose published messages, with no error on either side."""

import socket
import socketserver
import threading
from contextlib import suppress


class LossyRedis(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, redis):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.redis = redis
        self.url = f"redis://127.0.0.1:{self.server_address[1]}/0"
        # Kinds of event. The next one of each is lost, and crossed off.
        self.to_lose = set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def tamper(self, command):
        if b"PUBLISH" in command and (lost := {kind for kind in self.to_lose if kind.encode() in command}):
            self.to_lose -= lost
            return command.replace(b".room.", b".lost.")
        return command


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.redis.port)) as upstream:
            threading.Thread(target=_pump, args=(upstream, self.request, bytes), daemon=True).start()
            _pump(self.request, upstream, self.server.tamper)


def _pump(source, target, change):
    with suppress(OSError):
        while chunk := source.recv(65536):
            target.sendall(change(chunk))
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)
