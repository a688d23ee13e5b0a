"""The names that people are given, and those that they may not take."""

from functools import lru_cache
from random import choice
from typing import Any

from django.dispatch import receiver
from django.utils import translation
from django.utils.translation import pgettext

from accounts.identity.names import clean_name
from accounts.identity.preferences import remember
from accounts.identity.visitors import Visitor
from accounts.models import Player
from accounts.signals import name_proposed
from game import editions
from game.rules.text.rude_names import NameFilter
from game.words import lexicon
from game.words.vocabulary import Vocabulary
from wordlists.languages import languages


def name_filter() -> NameFilter:
    """For every language of the site at once, with what its curators have blocked."""
    return _name_filter(tuple(map(lexicon.vocabulary, editions.offered_languages())))


@receiver(name_proposed)
def is_rude(name: str, **signal: Any) -> bool:
    return _is_rude(name_filter(), name)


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


@lru_cache(maxsize=1)
def _name_filter(vocabularies: tuple[Vocabulary, ...]) -> NameFilter:
    roots = sorted({root for each in vocabularies for root in each.language.rude_roots()})
    innocent = {name for each in languages().values() for name in each.innocent_names()}
    return NameFilter([each.rude for each in vocabularies], roots, innocent)


@lru_cache(maxsize=2048)
def _is_rude(judge: NameFilter, name: str) -> bool:
    """A name is judged at every join, and the generated ones come again and again."""
    return bool(judge.objection(name))


def named_player(visitor: Visitor, typed: str = "") -> Player:
    """Return the visitor's stored player. One with no name gets the typed one, or else a friendly one."""
    name = visitor.player.name or (clean_name(typed) if typed.strip() else friendly_name())
    remember(visitor.player, name=name)
    return visitor.stored_player()
