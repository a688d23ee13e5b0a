from secrets import choice

from django.utils.translation import pgettext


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
