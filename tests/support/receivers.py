"""Stand-ins on loopback for the chats and the push services. They check each service's documented format."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode


class Listener:
    """`replies` has, by path, the status and headers of its next answers. One in `held` is answered once released."""

    def __init__(self):
        self.calls, self.replies, self.held, self.release = [], {}, set(), threading.Event()
        listener = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                listener.calls.append((self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
                if self.path in listener.held:
                    listener.release.wait(60)
                status, headers = (listener.replies.get(self.path) or [(201, {})]).pop(0)
                self.send_response(status)
                for name, value in (headers | {"Content-Length": "0"}).items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def address(self, path="/hook/secret-part"):
        return f"http://{self.host}{path}"

    def posts(self, path="/hook/secret-part"):
        return [text_of("own", json.loads(body)) for called, _, body in self.calls if called == path]

    def stop(self):
        self.release.set()
        self._server.shutdown()
        self._server.server_close()


def text_of(service, payload):
    """What the channel would show."""
    if service == "teams":
        [attachment] = payload["attachments"]
        card = attachment["content"]
        assert (payload["type"], card["type"]) == ("message", "AdaptiveCard")
        assert attachment["contentType"] == "application/vnd.microsoft.card.adaptive"
        assert len(json.dumps(payload)) < 28_000
        return "\n".join([*(block["inlines"][0]["text"] for block in card["body"]), card["actions"][0]["url"]])
    if service == "discord":
        assert len(payload["content"].encode("utf-16-le")) // 2 <= 2000
        assert payload["allowed_mentions"] == {"parse": []}
        return payload["content"]
    assert service == "slack" or list(payload) == ["text"]
    return payload["text"]


class PushBrowser:
    def __init__(self, listener, path="/push/one"):
        self._listener, self.path = listener, path
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(self._auth)}
        return {"endpoint": self._listener.address(self.path), "keys": keys}

    def subscribe(self, player):
        self.site_key = player.ok(player.get("/api/push"))["key"]
        player.ok(player.post("/api/push", **self.subscription))
        return self

    def notifications(self):
        return [self._opened(headers, body) for path, headers, body in self._listener.calls if path == self.path]

    def _opened(self, headers, body):
        token, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
        assert (key, headers["Content-Encoding"], int(headers["TTL"]) > 0) == (self.site_key, "aes128gcm", True)
        public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_base64_decode(key))
        claims = jwt.decode(
            token, public, ["ES256"], audience=self._listener.address(""), options={"verify_exp": False}
        )
        assert claims["sub"].startswith(("mailto:", "https://"))
        assert "localhost" not in claims["sub"]
        assert "exp" in claims
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
