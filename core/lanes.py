"""A route says which threads answer it, so that no kind of request can make a guess wait."""

from collections.abc import Callable
from enum import Enum, auto
from functools import wraps
from typing import Any

from django.urls import URLPattern

View = Callable[..., Any]


class Lane(Enum):
    PLAY = auto()
    # These two are for POST alone.
    MATCHES = auto()
    PASSWORDS = auto()
    # Where a GET goes unless its route says otherwise.
    PAGES = auto()
    # For other methods, and for what may wait for a large table, the solver or a provider.
    SLOW = auto()


def in_lane(lane: Lane) -> Callable[[View], View]:
    def declare(view: View) -> View:
        declared = wraps(view)(lambda *args, **kwargs: view(*args, **kwargs))
        vars(declared)["lane"] = lane
        return declared

    return declare


def all_in_lane(lane: Lane, routes: list[URLPattern]) -> list[URLPattern]:
    for route in routes:
        route.callback = in_lane(lane)(route.callback)
    return routes
