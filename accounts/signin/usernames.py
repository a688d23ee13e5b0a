"""The name that an account signs in with."""

import re
import unicodedata

from django.contrib.auth.models import User

# Marks that leave no trace, with which a name could pass for another.
_INVISIBLE_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def validate_username(username: str) -> None:
    """As Django's own, but for the marks on a letter, which it refuses and many scripts cannot do without."""
    bare = ""
    for character in username:
        is_mark = unicodedata.category(character).startswith("M") and not _INVISIBLE_MARKS.match(character)
        if not (is_mark and bare[-1:].isalpha()):
            bare += character
    User.username_validator(bare)


def allow_marks_in_usernames() -> None:
    """On the field itself, so that the admin site and the commands take such a name too."""
    validators = User._meta.get_field("username").validators
    validators[:] = [validate_username if each is User.username_validator else each for each in validators]


def fold(typed: str) -> str:
    """As it is stored. Folded here, because SQLite takes Ž and ž for different letters."""
    return "_".join(unicodedata.normalize("NFKC", typed).lower().split())


def username_for(typed: str) -> str:
    """An account that a command or an admin made keeps its capitals, so the exact spelling goes first."""
    exact = User.normalize_username(typed)
    return exact if User.objects.filter(username=exact).exists() else fold(typed)
