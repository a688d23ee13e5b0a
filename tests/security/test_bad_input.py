"""Whatever is sent, on either database: a clear answer, never a 500."""

import json
import re
from contextlib import closing
from typing import get_args

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings, strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from config.api import api
from game.realtime.commands import Command
from game.rooms.services import Settings
from tests.support.accounts import PASSWORD, me, submit
from tests.support.players import RemotePlayer
from tests.support.routes import ROUTES
from tests.support.worlds import World

BAD_NAMES = ["Ada\x00", "Ada\ud800", "Ada\u202eadA", "\u2066Ada", "A" * 10_000]
OPERATIONS = [(method, path) for path, methods in api.get_openapi_schema()["paths"].items() for method in methods]


@pytest.fixture(scope="module")
def world(either):
    return World(either)


def test_no_part_of_any_request_can_cause_a_crash(world):
    crashes = []
    for route in ROUTES:
        caller = "admin" if route.path.startswith("/admin/") else "guest"
        for name in {*re.findall(r"\{(\w+)\}", route.path), *route.fields}:
            for text in ["a\x00", "9" * 30]:
                if world.ask(caller, route, **{name: text}).status_code >= 500:
                    crashes.append((route.request, name, text))
    assert crashes == []


@pytest.mark.parametrize("name", BAD_NAMES, ids=["NUL", "surrogate", "override", "isolate", "huge"])
def test_a_bad_name_is_refused_wherever_a_name_is_asked_for(either, name):
    player = RemotePlayer(either)
    player.ok(player.call("PATCH", "/api/me", {"name": "Ada"}))
    assert player.call("PATCH", "/api/me", {"name": name}).json()["code"] == "invalid"
    with closing(player.connect(player.open_room())) as socket:
        assert socket.refusal("join", name=name) in ("invalid", "too_large")
    if "\ud800" not in name:  # A form has no way to spell one.
        assert submit(player, "/groups/", game="unlimited en", group_name=name).status_code == 422
        assert (
            submit(RemotePlayer(either), "/groups/", game="unlimited en", group_name="A", name=name).status_code == 422
        )
        assert submit(player, "/accounts/signup/", username=name, password1=PASSWORD).status_code == 200
        assert submit(player, "/account/", name=name, theme="dark").status_code == 200
    assert me(player)["name"] == "Ada"


def _shape(path):
    return re.sub(r"\{\w+\}", "{}", path)


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_schemathesis_finds_no_crash_and_no_answer_outside_the_schema(world, method, path):
    operation = schemathesis.openapi.from_dict(world.guest.get("/api/openapi.json").json())[path][method]
    cookies = dict(world.guest.http.cookies)
    named = {"results": "round", "ghosts": "won", "packs": "pack", "puzzles": "challenge"}
    real_id, parameters = world.names[named.get(path.split("/")[2], "game")], re.findall(r"\{(\w+)\}", path)
    sensible = next(
        route.fields for route in ROUTES if route.method == method.upper() and _shape(route.path) == _shape(path)
    )

    @settings(max_examples=25, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE), st.data())
    def check(case, data):
        # Left alone, nearly every request would end at an unknown id or edition.
        if parameters and data.draw(st.integers(0, 4)):
            case.path_parameters = dict.fromkeys(parameters, real_id)
        if isinstance(case.body, dict):
            case.body |= {name: each for name, each in sensible.items() if data.draw(st.booleans())}
        case.call_and_validate(
            base_url=world.server.url,
            cookies=cookies,
            headers={"X-CSRFToken": cookies["csrftoken"]},
            checks=[not_a_server_error, response_schema_conformance],
            timeout=60,
        )

    check()


_texts = st.text(st.characters(), max_size=8) | st.sampled_from([*BAD_NAMES[:4], "crane", "racer", "daily-word", "sk"])
_scalars = st.none() | st.booleans() | st.integers(0, 7) | st.integers() | st.just(2**63) | st.floats() | _texts
_values = _scalars | st.lists(_scalars, max_size=2) | st.uuids().map(str)


def _frames_of(command):
    fields = dict.fromkeys(command.__struct_fields__, _values)
    if "settings" in fields:
        fields["settings"] = st.dictionaries(st.sampled_from(Settings.__struct_fields__), _scalars, max_size=2)
    if "word" in fields:
        fields |= {"word": _texts, "row": st.integers(0, 2) | st.integers(), "round": st.none() | st.integers()}
    return st.fixed_dictionaries({"type": st.just(command.__struct_config__.tag)} | fields).map(json.dumps)


# Leaving would end the socket.
FRAMES = st.one_of(
    *[_frames_of(command) for command in get_args(Command) if command.__struct_config__.tag != "leave"],
    _values.map(json.dumps),
    st.text(max_size=20),
    st.binary(max_size=20),
    st.just("[" * 8000),
)


def test_no_frame_can_crash_a_command_or_end_the_socket(world):
    with closing(world.guest.join(world.guest.open_room())) as socket:

        @settings(max_examples=300, phases=[Phase.generate])
        @given(FRAMES)
        def check(frame):
            socket.connection.send(frame)
            # Frames are answered in order, so this one's refusal comes last.
            socket.send("marker")
            while (answer := socket.read()).get("command") != "marker":
                assert answer.get("code") != "unavailable"

        check()
        assert socket.sync()["you"]
    assert "Traceback" not in world.server.log.read_text()
