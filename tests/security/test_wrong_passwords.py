"""Guessing a password stays hopeless, and locks nobody out of a browser that they have signed in on."""

from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core.cache import cache
from django.core.management import call_command
from django.utils import timezone

from accounts.identity import known_browsers
from accounts.models import WrongTry
from accounts.signin import wrong_tries
from tests.support.accounts import PASSWORD, accepted, problems, sign_in, sign_out, sign_up, submit, try_sign_in
from tests.support.backups import backed_up, rows
from tests.support.players import LocalPlayer, RemotePlayer
from tests.support.schools import lower, pupil
from tests.support.servers import Server, migrated_database
from tests.support.sites import at_once, running

SLOWED = "Too many wrong passwords"
NEW = "a quite different one"


def judged(responses):
    """How many of these wrong passwords were looked at."""
    responses = list(responses)
    assert {response.status_code for response in responses} == {200}
    return sum(SLOWED not in response.text for response in responses)


def guess(player, name="Ada"):
    return try_sign_in(player, name, "wrong")


def lock(name="Ada"):
    assert judged(guess(pupil(), name) for _ in range(6)) == 5


@pytest.fixture
def phone(db):
    """Ada has signed in on it, and out again."""
    sign_up(player := pupil())
    sign_out(player)
    return player


def test_one_browsers_wrong_passwords_stop_nobody_else(phone):
    prankster = pupil()
    with time_machine.travel(timezone.now(), tick=False):
        assert judged(guess(prankster, f"pupil {number}") for number in range(310)) == 20
        sign_in(pupil())


def test_a_locked_name_still_signs_in_on_its_own_phone(phone):
    lock()
    assert SLOWED in try_sign_in(pupil()).text
    sign_in(phone)
    assert SLOWED in try_sign_in(pupil()).text


@pytest.mark.parametrize("limit", ["WRONG_FROM_ADDRESS", "ALL_FROM_ADDRESS"])
def test_throwing_cookies_away_locks_the_address_but_no_known_browser(phone, monkeypatch, limit):
    monkeypatch.setattr(wrong_tries, limit, (12, 3600))
    assert judged(guess(pupil(), f"pupil {number}") for number in range(15)) == 12
    assert SLOWED in try_sign_in(pupil()).text
    sign_in(phone)


def test_a_name_has_five_tries_from_all_addresses_whether_or_not_it_exists(phone):
    for name in ("Ada", "nobody"):
        wrong = {"login": name, "password": "wrong"}
        tries = [LocalPlayer().client.post("/accounts/login/", wrong, REMOTE_ADDR=f"192.0.2.{n}") for n in range(7)]
        assert judged(tries) == 5


def test_a_known_browser_has_five_tries_of_its_own(phone, clock):
    assert judged(guess(phone) for _ in range(7)) == 5
    assert SLOWED in try_sign_in(phone).text
    sign_in(pupil())
    clock.shift(timedelta(seconds=301))
    sign_in(phone)


def test_the_right_password_is_not_counted_and_forgives_nothing(phone):
    assert judged(guess(pupil()) for _ in range(4)) == 4
    for _ in range(3):
        sign_in(pupil())
    assert judged(guess(pupil()) for _ in range(2)) == 1


def test_a_browser_is_known_only_to_the_accounts_that_were_signed_in_on_it(phone):
    sign_up(bobs := pupil(), "Bob")
    sign_out(bobs)
    sign_in(phone, "Bob")
    sign_out(phone)
    lock("Ada")
    lock("Bob")
    assert SLOWED in try_sign_in(bobs, "Ada").text
    for name in ("Ada", "Bob"):
        sign_in(phone, name)
        sign_out(phone)


def test_a_shared_computer_knows_the_last_ten_accounts(phone):
    for number in range(10):
        sign_up(phone, f"pupil {number}")
        sign_out(phone)
    lock("Ada")
    lock("pupil 0")
    assert SLOWED in try_sign_in(phone, "Ada").text
    sign_in(phone, "pupil 0")


@pytest.mark.parametrize("change", [lambda token: token[::-1], lambda token: "0" * 12 + token[12:], lambda _: "ô.;"])
def test_an_altered_cookie_counts_for_nothing(phone, change):
    phone.client.cookies[known_browsers.COOKIE] = change(phone.client.cookies[known_browsers.COOKIE].value)
    lock()
    assert SLOWED in try_sign_in(phone).text


def test_someone_signed_in_before_there_was_such_a_cookie_gets_it_from_any_page(phone):
    laptop = LocalPlayer()
    laptop.client.force_login(User.objects.get())
    laptop.get("/")
    sign_out(laptop)
    lock()
    sign_in(laptop)


@pytest.mark.parametrize(
    ("path", "field"),
    [("/account/email/", "password"), ("/account/delete/", "password"), ("/accounts/password/change/", "oldpassword")],
)
def test_a_computer_left_signed_in_gives_five_tries_however_often_the_cookie_is_dropped(phone, path, field):
    sign_in(computer := pupil())

    def with_a_new_cookie():
        cache.clear()  # As on another process.
        del computer.client.cookies[known_browsers.COOKIE]
        computer.get("/account/")
        return submit(computer, path, **{field: "wrong"})

    assert judged(with_a_new_cookie() for _ in range(7)) == 5


def test_a_new_password_is_known_only_where_it_was_set(phone):
    sign_in(laptop := pupil())
    accepted(submit(laptop, "/accounts/password/change/", oldpassword=PASSWORD, password1=NEW))
    sign_out(laptop)
    lock()
    assert SLOWED in try_sign_in(phone, password=NEW).text
    sign_in(laptop, password=NEW)


def test_a_reset_link_lets_a_new_browser_past_a_name_that_is_kept_locked(phone, settings, mailoutbox):
    settings.MAIL_CONFIGURED, settings.PUBLIC_ORIGIN, laptop = True, "https://words.example", pupil()
    User.objects.update(email="ada@example.com")
    accepted(submit(laptop, "/accounts/password/reset/", email="ada@example.com"))
    link = mailoutbox[0].body.partition(settings.PUBLIC_ORIGIN)[2].split()[0]
    accepted(submit(laptop, accepted(laptop.get(link)), password1=NEW))
    lock()
    sign_in(laptop, password=NEW)


def test_an_admin_cannot_be_locked_out_of_their_own_browser(db):
    User.objects.create_superuser("root", password=PASSWORD)

    def at_the_admins_page(player, password=PASSWORD):
        return submit(player, "/admin/login/", username="root", password=password)

    accepted(at_the_admins_page(office := pupil()))
    accepted(submit(office, "/accounts/logout/"))
    assert judged(at_the_admins_page(pupil(), "wrong") for _ in range(6)) == 5
    assert SLOWED in problems(at_the_admins_page(pupil()))[0]
    accepted(at_the_admins_page(office))


def test_wrong_passphrases_stop_one_browser_first_and_outlast_the_process(db, settings):
    settings.PASSPHRASE = "open sesame"
    lower(settings, passphrases=8)

    def at_the_gate(passphrase, times):
        browser = LocalPlayer()
        browser.get("/gate/")
        cache.clear()
        return [submit(browser, "/gate/", passphrase=passphrase).status_code for _ in range(times)]

    assert at_the_gate("wrong", 9) == [200] * 5 + [429] * 4
    assert at_the_gate("open sesame", 1) == [302]
    assert at_the_gate("wrong", 4) == [200] * 3 + [429]
    assert at_the_gate("open sesame", 1) == [429]


def test_the_clean_up_removes_a_try_once_it_no_longer_counts(db, clock):
    guess(pupil())
    left = []
    for seconds in (0, 61, 240):
        clock.shift(timedelta(seconds=seconds))
        call_command("clean_up")
        left.append(WrongTry.objects.count())
    assert left == [3, 1, 0]


def test_with_the_limits_off_nothing_is_counted(phone, settings):
    settings.RATE_LIMITS = False
    assert judged(guess(phone, "nobody") for _ in range(7)) == 7
    assert not WrongTry.objects.exists()


def test_two_processes_share_one_count_and_a_backup_of_it_names_nobody(tmp_path, postgres, redis):
    shared = {"DATABASE_URL": migrated_database(postgres), "REDIS_URL": redis.url}
    with running(*(Server(tmp_path, **shared) for _ in range(2))) as servers:
        sign_up(phone := RemotePlayer(servers[0]), "Iris")
        sign_out(phone)
        guessers = [RemotePlayer(server) for server in servers * 5]
        together = judged(at_once(lambda guesser: guess(guesser, "Iris"), guessers))
        # PostgreSQL may find Iris under the second spelling too.
        assert together + judged(guess(guesser, "\u0131r\u0131s") for guesser in guessers) == 5
        assert [SLOWED in try_sign_in(guesser, "Iris").text for guesser in guessers[:2]] == [True, True]
        phone.http.base_url = servers[1].url
        sign_in(phone, "Iris")
        tries = [row for row in rows(backed_up(servers[0])) if "accounts.wrongtry" in row]
    assert len(tries) >= 5
    assert [row for row in tries if "iris" in row.lower() or "127.0.0.1" in row] == []
