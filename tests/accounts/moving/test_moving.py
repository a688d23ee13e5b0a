import pytest

from tests.support.accounts import me
from tests.support.boards import Clock, Person


@pytest.fixture
def clock(db, time_machine):
    return Clock(time_machine)


@pytest.fixture
def phone(clock):
    phone = Person("Sam")
    phone.daily(1)
    return phone


def code_of(person):
    return person.client.post("/account/move/", follow=True).context["code"].code


def enter(person, code, **fields):
    return person.client.post("/continue/", {"code": code, **fields}).status_code


def test_a_code_works_once_and_both_devices_are_then_the_same_guest(phone):
    code, tablet = code_of(phone), Person()
    assert enter(tablet, f" {code[:5].lower()} {code[5:]}") == 302
    tablet.finish(tablet.open(), 1)
    assert (me(tablet)["name"], phone.stats()["played"], enter(Person(), code)) == ("Sam", 2, 422)


def test_it_lasts_ten_minutes_and_opening_its_link_uses_nothing_up(phone, clock):
    code, tablet = code_of(phone), Person()
    tablet.page(f"/continue/?code={code}")
    assert me(tablet)["name"] == ""
    clock.wait(minutes=10)
    assert enter(tablet, code) == 422


@pytest.mark.parametrize(("keep", "played"), [("yes", 2), ("no", 1)])
def test_what_the_new_device_has_played_is_asked_about(phone, keep, played):
    tablet = Person()
    tablet.finish(tablet.open(), 1)
    assert 'name="keep"' in tablet.page("/continue/").text
    enter(tablet, code_of(phone), keep=keep)
    assert phone.stats()["played"] == played


def test_wrong_codes_are_limited(phone, settings):
    settings.RATE_LIMITS, guesser = True, Person()
    assert [enter(guesser, f"WRONG{number}") for number in range(31)] == [422] * 30 + [429]
    assert enter(guesser, code_of(phone)) == 429
