"""Browsers behind one address, in process."""

from collections import Counter

from config.environment import Limit
from tests.support.players import LocalPlayer


def pupil():
    """With the cookies of a first page."""
    player = LocalPlayer()
    player.get("/accounts/login/")
    return player


def lower(settings, **limits):
    settings.LIMITS = settings.LIMITS | {name: Limit(most, 3600) for name, most in limits.items()}


def tally(responses):
    return Counter(response.status_code for response in responses)
