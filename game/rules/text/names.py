"""When two names look alike, and how the later one is told apart."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

# Cyrillic and Greek letters that are drawn as Latin ones are.
_CYRILLIC, _LATIN = "АВЕЅІЈКМНОРСТУХаеѕіјорсух", "ABESIJKMHOPCTYXaesijopcyx"
_AS_LATIN = str.maketrans(_CYRILLIC + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", _LATIN + "ABEZHIKMNOPTYXo")
_AS_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_NO_INK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200d\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def as_seen(name: str) -> str:
    """One spelling for all that are drawn alike. Capitals and accents stay."""
    inked = _NO_INK.sub("", unicodedata.normalize("NFKD", name))
    return " ".join(unicodedata.normalize("NFC", inked.translate(_AS_LATIN)).split())


def as_cyrillic(seen: str) -> str:
    """What a reader of Cyrillic makes of a name `as_seen`."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", seen).translate(_AS_CYRILLIC))


def told_apart(name: str, taken: Iterable[str], longest: int) -> str:
    """The name itself, or with the first number that makes it unlike the others."""
    return _first_unlike(name, {form for each in taken for form in _forms(each)}, longest)


def all_told_apart(names: Sequence[str], longest: int) -> list[str]:
    """Number each name that looks like an earlier one, and leave the others as they are."""
    taken, seen, shown = {form for name in names for form in _forms(name)}, set[str](), []
    for name in names:
        shown.append(name if seen.isdisjoint(_forms(name)) else _first_unlike(name, taken, longest))
        seen.update(_forms(name))
        taken.update(_forms(shown[-1]))
    return shown


def is_numbered(given: str, asked_for: str, longest: int) -> bool:
    """Whether `told_apart` could have made the one of the other."""
    number = given.rpartition(" ")[2]
    return number.isdecimal() and given == _numbered(asked_for, int(number), longest)


def _first_unlike(name: str, forms: set[str], longest: int) -> str:
    candidates = (_numbered(name, number, longest) if number > 1 else name for number in count(1))
    return next(each for each in candidates if forms.isdisjoint(_forms(each)))


@lru_cache(maxsize=4096)
def _forms(name: str) -> tuple[str, str]:
    """Names that share one look alike. There are two, since some letters pass for Latin ones only as capitals."""
    return as_seen(name).casefold(), as_seen(name.casefold())


def _numbered(name: str, number: int, longest: int) -> str:
    ending = f" {number}"
    return name[: longest - len(ending)].rstrip() + ending
