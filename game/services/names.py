"""The names that people are given, and those that they may not take."""

from functools import cache
from secrets import choice
from typing import Any

from django.dispatch import receiver
from django.utils import translation
from django.utils.translation import pgettext

from accounts.signals import name_proposed
from game import editions, lexicon
from game.rules.rude_names import NameFilter
from wordlists.languages import languages


def name_filter() -> NameFilter:
    """For every language of the site at once, with what its curators have blocked."""
    offered = tuple(editions.offered_languages())
    return NameFilter([lexicon.vocabulary(code).rude for code in offered], *_roots_and_exceptions(offered))


@receiver(name_proposed)
def is_rude(name: str, **signal: Any) -> bool:
    return bool(name_filter().objection(name))


def friendly_name_in(language: str) -> str:
    with translation.override(language):
        return friendly_name()


def friendly_name() -> str:
    """In the active language."""
    # Translators: any qualities will do, with commas between them. Each must agree with every animal.
    qualities = pgettext(
        "generated name",
        "Brave, Bright, Calm, Cheery, Clever, Curious, Daring, Eager, "
        "Gentle, Jolly, Lucky, Mighty, Nimble, Quiet, Sunny, Swift",
    )
    # Translators: any animals of one gender will do.
    animals = pgettext(
        "generated name",
        "Badger, Beaver, Bison, Dolphin, Falcon, Hedgehog, Lemur, Lynx, "
        "Otter, Panda, Penguin, Puffin, Rabbit, Raven, Tiger, Walrus",
    )
    parts = {"quality": choice(qualities.split(", ")), "animal": choice(animals.split(", "))}
    return pgettext("generated name", "%(quality)s %(animal)s") % parts


@cache
def _roots_and_exceptions(offered: tuple[str, ...]) -> tuple[list[str], set[str]]:
    roots = sorted({root for code in offered for root in languages()[code].rude_roots()})
    return roots, {name for each in languages().values() for name in each.innocent_names()}
