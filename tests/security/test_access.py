"""Every route and every message, tried by a stranger, a guest, another player, a curator and an admin."""

import re
from collections import defaultdict
from contextlib import closing
from typing import get_args
from uuid import uuid4

import pytest
from django.urls import get_resolver, resolve

from config.api import api
from game.realtime.commands import Command
from tests.support.markup import elements
from tests.support.players import Socket
from tests.support.routes import CALLERS, ROUTES
from tests.support.waiting import wait_for
from tests.support.worlds import SECRET


def patterns(urls, prefix=""):
    for each in urls:
        route = prefix + (str(each.pattern).removeprefix("^") if prefix else str(each.pattern))
        yield from patterns(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def test_the_table_has_every_route():
    examples = defaultdict(uuid4, change=1, user=1, member=1)
    tried = [(route.method, resolve(route.path.format_map(examples)).route) for route in ROUTES]
    assert set(patterns(get_resolver().url_patterns)) - {route for _, route in tried} == set()
    operations = {
        (method.upper(), path[1:].replace("{", "<").replace("}", ">"))
        for path, methods in api.get_openapi_schema()["paths"].items()
        for method in methods
    }
    assert operations - set(tried) == set()


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.request)
def test_each_caller_gets_what_the_table_says_and_nothing_unsafe(world, route):
    def settled(caller):
        """202 is an analysis that is still being worked out."""
        response = world.ask(caller, route)
        return response.status_code != 202 and response

    responses = [wait_for(lambda caller=caller: settled(caller), "an answer", 180) for caller in CALLERS]
    assert tuple(response.status_code for response in responses) == route.statuses
    for caller, response in zip(CALLERS, responses, strict=True):
        if caller not in ("curator", "admin"):
            assert SECRET not in response.text.lower()
        if route.path.startswith("/admin/") and caller in ("stranger", "guest", "other") and response.is_redirect:
            assert response.headers["Location"] == "/admin/" or "/admin/login/" in response.headers["Location"]
        if "html" in response.headers.get("Content-Type", ""):
            check_page(response)


def check_page(page):
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert [each for each in elements(page, "script") if "src" not in each and "json" not in each.get("type", "")] == []
    assert not re.search(r"<\w+[^<>\"]*(\"[^\"]*\"[^<>\"]*)*\son[a-z]+=", page.text)


# What a member who is not the host is told: None for no refusal.
MESSAGES = {
    "join": ({"name": "Bo"}, None),
    "sync": ({}, None),
    "typing": ({"letters": 1}, None),
    "react": ({"emoji": "👏"}, None),
    "say": ({"text": "hi"}, None),
    "regroup": ({}, "room_rules"),
    "add_bot": ({"level": "easy"}, "not_host"),
    "team": ({"member": "host", "team": 1}, "not_host"),
    "pause": ({}, "not_host"),
    "guess": ({"word": "crane", "row": 1}, "not_started"),
    "configure": ({"settings": {"hard": True}}, "not_host"),
    "lock": ({"locked": True}, "not_host"),
    "start": ({}, "not_host"),
    "end": ({}, "not_host"),
    "rename": ({"member": "host"}, "not_host"),
    "kick": ({"member": "host"}, "not_host"),
    "readmit": ({"member": "host"}, "not_host"),
    "hand_over": ({"member": "self"}, "not_host"),
    "leave": ({}, None),
}


def test_the_table_has_every_message():
    assert set(MESSAGES) == {command.__struct_config__.tag for command in get_args(Command)}


def test_a_stranger_gets_no_further_than_the_handshake(world):
    stranger = Socket(world.server.url, world.names["code"], {})
    assert stranger.close_code() == 4401
    assert stranger.received == []


@pytest.mark.parametrize("caller", ["other", "curator", "admin"])
def test_no_rank_on_the_site_gives_a_say_in_a_guests_room(world, caller):
    code = world.guest.open_room()
    with closing(world.guest.join(code)) as host, closing(world.callers[caller].connect(code)) as visitor:
        members = {"host": host.state["you"], "self": host.state["you"]}

        def fields_of(type):
            return {name: members[each] if name == "member" else each for name, each in MESSAGES[type][0].items()}

        before_joining = {visitor.refusal(type, **fields_of(type)) for type in MESSAGES if type != "join"}
        assert before_joining == {"invalid", "not_racing", "not_host"}
        assert visitor.state is None

        for type, (_, refusal) in MESSAGES.items():
            if refusal:
                assert visitor.refusal(type, **fields_of(type)) == refusal
            else:
                visitor.send(type, **fields_of(type))
                members["self"] = visitor.until(bool)["you"]
        state = host.until(lambda state: len(state["members"]) == 1 and '"reactions"' in "".join(host.received))
        assert (state["host"], state["locked"], state["round"]) == (state["you"], False, 0)
        assert not state["settings"]["hard"]


def test_a_guest_who_is_host_may_send_every_message(world):
    code = world.guest.open_room()
    with closing(world.guest.join(code)) as host:
        unwanted, heir = (world.callers[caller].join(code) for caller in ("admin", "other"))
        targets = dict.fromkeys(["rename", "readmit", "hand_over"], heir.state["you"]) | {"kick": unwanted.state["you"]}
        for type, (fields, _) in MESSAGES.items():
            if type not in ("guess", "regroup", "team"):
                host.send(type, **({"member": targets[type]} if type in targets else fields))
        assert unwanted.close_code() == 4403
        state = heir.until(lambda state: state["host"] == state["you"])
        assert (state["locked"], state["phase"], state["settings"]["hard"]) == (True, "results", True)
        heir.close()
