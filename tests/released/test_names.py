"""Programs that import the first release keep working. `tests/support/public_names.py` wrote its listing."""

from importlib import import_module
from pathlib import Path

import pytest

from tests.support.public_names import parameters

RELEASED = [line.split() for line in Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines()]


def accepts_every_call(old, new):
    """Whether a call that suited the `old` parameters suits the `new` ones, and means the same."""

    def by_position(listed):
        return [each.rstrip("?") for each in listed if each[0] not in ":*"]

    def names(listed):
        return {each.strip(":?") for each in listed}

    def required(listed):
        return names(each for each in listed if each[0] != "*" and each[-1] != "?")

    kept, now = by_position(old), by_position(new)
    takes_the_rest = any(each[0] == "*" and each[1] != "*" for each in old)
    in_order = kept == (now if takes_the_rest else now[: len(kept)])
    return in_order and names(old) <= names(new) and required(new) <= required(old)


def test_every_released_name_is_in_its_module_and_takes_the_same_arguments():
    broken = []
    for name, *old in RELEASED:
        module, attribute = name.split(":")
        try:
            new = parameters(getattr(import_module(module), attribute))
        except (ImportError, AttributeError) as error:
            broken.append(f"{name} is gone: {error}")
        else:
            if not accepts_every_call(old, new):
                broken.append(f"{name} took ({' '.join(old)}) and now takes ({' '.join(new)})")
    assert not broken, "\n".join(broken)
    assert len(RELEASED) > 700


@pytest.mark.parametrize(
    ("old", "new", "accepted"),
    [
        ("a b?", "a b? c? :d?", True),
        ("a :b", "a? b", True),
        ("a", "a b", False),
        ("a", "a :b", False),
        ("a b", "b a", False),
        ("a b", "a c", False),
        ("a b?", "a b", False),
        ("a b?", "a :b?", False),
        ("a b?", "a c? b?", False),
        ("a :b?", "a", False),
        ("a *rest", "a b? *rest", False),
        ("a **more", "a", False),
    ],
)
def test_only_optional_parameters_may_be_added(old, new, accepted):
    assert accepts_every_call(old.split(), new.split()) is accepted
