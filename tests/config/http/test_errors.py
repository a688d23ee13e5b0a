import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("method", "path", "headers", "status", "code"),
    [
        ("PUT", "/api/games", {}, 405, "invalid"),
        ("GET", "/api/", {}, 404, "not_found"),
        ("POST", "/api/nothing", {}, 404, "not_found"),
        ("POST", "/api/games", {}, 403, "forbidden"),
        ("POST", "/api/docs", {}, 403, "forbidden"),
        ("GET", "/api/me", {"Host": "elsewhere.example"}, 400, "invalid"),
    ],
)
def test_whatever_refuses_an_api_request_gives_a_code_and_a_message(method, path, headers, status, code):
    response = Client(enforce_csrf_checks=True).generic(method, path, headers=headers)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"]


def test_a_wrong_method_is_told_the_right_ones(client):
    assert client.put("/api/games")["Allow"] == "POST"


def test_a_crash_in_the_api_tells_nothing_of_itself(player, monkeypatch):
    monkeypatch.setattr("game.play.api.create_room", None)
    player.client.raise_request_exception = False
    response = player.post("/api/rooms", edition="unlimited", mode="free")
    assert (response.status_code, set(response.json())) == (500, {"code", "message"})
