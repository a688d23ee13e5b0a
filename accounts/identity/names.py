import unicodedata

from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_NAME_LENGTH
from accounts.signals import name_proposed
from core.refusals import Refusal

NAME_IS_HELD = _("An admin has reset your name. Ask them if you'd like to choose another.")
# Controls, invisible formatting such as direction overrides, and lone surrogates.
_UNPRINTABLE = {"Cc", "Cf", "Cs"}
_EMOJI_JOINER = "\u200d"


def clean_name(typed: str, current: str = "", *, held: bool = False) -> str:
    """A name that is safe to store and fit to show to others. The `current` one may stay, and must if `held`."""
    name = tidy_name(typed)
    if name != current and held:
        raise Refusal("forbidden", NAME_IS_HELD)
    if name != current and looks_rude(name):
        raise rude_name()
    return name


def looks_rude(name: str) -> bool:
    return any(rude for _receiver, rude in name_proposed.send(None, name=name))


def rude_name() -> Refusal:
    return Refusal("invalid", _("Let's keep it friendly. Pick another name."))


def tidy_name(typed: str) -> str:
    """Safe to store, but not yet judged, which may need the database."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    visible = name.replace(_EMOJI_JOINER, "")
    if not visible.strip() or len(name) > MAX_NAME_LENGTH:
        raise Refusal("invalid", _("A name has 1 to %(most)d characters."), {"most": MAX_NAME_LENGTH})
    if any(unicodedata.category(character) in _UNPRINTABLE for character in visible):
        raise Refusal("invalid", _("A name cannot contain invisible characters."))
    return name
