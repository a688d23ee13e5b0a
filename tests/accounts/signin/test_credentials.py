import re

import pytest

from tests.support.accounts import (
    PASSWORD,
    accepted,
    download,
    problems,
    sign_in,
    sign_up,
    signed_in_as,
    submit,
    try_sign_in,
)
from tests.support.services import free_port

NEW = "a quite different one"
SITE = "https://words.example"


@pytest.fixture
def outbox(settings, mailoutbox):
    settings.MAIL_CONFIGURED, settings.PUBLIC_ORIGIN = True, SITE
    return mailoutbox


def ask_for_link(player, email="ada@example.com"):
    return submit(player, "/accounts/password/reset/", email=email)


def link_in(mail):
    return re.search(rf"{SITE}(/\S+)", mail.body)[1]


def test_a_new_password_signs_out_the_other_devices_only(player, friend):
    sign_up(player)
    sign_in(friend)
    assert accepted(submit(player, "/accounts/password/change/", oldpassword=PASSWORD, password1=NEW)) == "/account/"
    assert (signed_in_as(player), signed_in_as(friend)) == ("ada", None)
    assert problems(try_sign_in(friend))
    sign_in(friend, password=NEW)


@pytest.mark.parametrize(("old", "new"), [("wrong", NEW), (PASSWORD, "password")])
def test_a_change_needs_the_old_password_and_a_good_new_one(player, friend, old, new):
    sign_up(player)
    assert len(problems(submit(player, "/accounts/password/change/", oldpassword=old, password1=new))) == 1
    sign_in(friend)


def test_a_mailed_link_sets_a_password_once_and_ends_the_wait(player, friend, outbox):
    sign_up(player, email="Ada@Example.com")
    for _ in range(5):
        try_sign_in(friend, password="forgotten")
    assert "spam" in friend.get(accepted(ask_for_link(friend))).text
    [mail] = outbox
    assert (mail.to, mail.subject) == (["ada@example.com"], "Set a new Wordrace password")
    form = accepted(friend.get(link_in(mail)))
    assert problems(submit(friend, form, password1="password")) == ["This password is too common."]
    assert accepted(submit(friend, form, password1=NEW)) == "/accounts/login/"
    sign_in(friend, password=NEW)
    assert signed_in_as(player) is None
    assert "has been used" in player.get(link_in(mail)).text


def test_an_unknown_address_gets_the_same_answer_and_no_mail(player, outbox):
    assert accepted(ask_for_link(player)) == "/accounts/password/reset/done/"
    assert outbox == []


def test_a_family_can_share_an_address(player, friend, outbox):
    sign_up(player, "Ada", email="ada@example.com")
    sign_up(friend, "Bob", email="ada@example.com")
    ask_for_link(player)
    assert sorted(re.search(r"account (\w+)", mail.body)[1] for mail in outbox) == ["ada", "bob"]


def test_a_replaced_address_resets_nothing(player, friend, outbox):
    sign_up(player, email="ada@example.com")
    ask_for_link(friend)
    refused = submit(player, "/account/email/", email="new@example.com", password="wrong")
    assert problems(refused) == ["That is not your password."]
    accepted(submit(player, "/account/email/", email="new@example.com", password=PASSWORD))
    assert "has been used" in friend.get(link_in(outbox.pop())).text
    ask_for_link(friend)
    ask_for_link(friend, "new@example.com")
    assert [mail.to for mail in outbox] == [["new@example.com"]]


def test_an_address_can_be_removed(player):
    sign_up(player, email="ada@example.com")
    accepted(submit(player, "/account/email/", email="", password=PASSWORD))
    assert download(player)["account"]["email"] == ""


@pytest.mark.parametrize("host", [{"MAIL_CONFIGURED": False}, {"PUBLIC_ORIGIN": "", "ALLOWED_HOSTS": ["*"]}])
def test_without_mail_or_a_trusted_address_the_page_says_whom_to_ask(player, outbox, settings, host):
    sign_up(player, email="ada@example.com")
    for name, value in host.items():
        setattr(settings, name, value)
    assert "This site sends no email" in ask_for_link(player).text
    assert outbox == []


def test_a_mail_server_that_is_down_gives_a_clear_refusal(player, outbox, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    sign_up(player, email="ada@example.com")
    response = ask_for_link(player)
    assert (response.status_code, "could not be sent" in response.text) == (503, True)


def test_one_address_cannot_be_flooded(player, outbox):
    sign_up(player, email="ada@example.com")
    responses = [ask_for_link(player) for _ in range(6)]
    assert (len(outbox), responses[-1].status_code, "a lot at once" in responses[-1].text) == (5, 429, True)


@pytest.mark.parametrize("key", ["1-x", "z" * 13 + "-x", "z" * 99 + "-x", "1-set-password"])
def test_a_made_up_link_is_refused(player, key):
    sign_up(player)
    assert "has been used" in player.get(f"/accounts/password/reset/key/{key}/").text
