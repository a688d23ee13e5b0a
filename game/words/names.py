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
from wordlists.languages import DEFAULT, Language, languages

# A shorter word of one language turns up inside the ordinary names of another.
_LONG = 5


def name_filter(language: str | None = None) -> NameFilter:
    """For a writer of this language, or else of the active one.

    It has all that is blocked in that language and in English, by curators too, and the gravest words of the rest.
    """
    own = language or translation.get_language()
    spoken = dict.fromkeys(code for code in (own, DEFAULT) if code in languages())
    return _name_filter(tuple(map(lexicon.vocabulary, spoken)), tuple(editions.offered_languages().values()))


@receiver(name_proposed)
def is_rude(name: str, language: str | None = None, **signal: Any) -> bool:
    return _is_rude(name_filter(language), name)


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


@lru_cache(maxsize=32)
def _name_filter(spoken: tuple[Vocabulary, ...], offered: tuple[Language, ...]) -> NameFilter:
    gravest = {word for each in offered for word in each.gravest_words()}
    roots = {root for each in spoken for root in each.language.rude_roots()}
    roots |= {root for each in offered for root in each.rude_roots() & each.gravest_words() if len(root) >= _LONG}
    innocent = {name for each in spoken for name in each.language.innocent_names()}
    return NameFilter([*(each.rude for each in spoken), gravest], sorted(roots), innocent)


@lru_cache(maxsize=2048)
def _is_rude(judge: NameFilter, name: str) -> bool:
    """A name is judged at every join, and the generated ones come again and again."""
    return bool(judge.objection(name))


def named_player(visitor: Visitor, typed: str = "") -> Player:
    """Return the visitor's stored player. One with no name gets the typed one, or else a friendly one."""
    name = visitor.player.name or (clean_name(typed) if typed.strip() else friendly_name())
    remember(visitor.player, name=name)
    return visitor.stored_player()
