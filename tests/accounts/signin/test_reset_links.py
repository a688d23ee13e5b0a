import re

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.mail.backends.locmem import EmailBackend

from tests.support.accounts import PASSWORD, accepted, delete_account, sign_in, sign_up, submit
from tests.support.players import LocalPlayer

RESET = "/accounts/password/reset/"


@pytest.fixture(autouse=True)
def _mail(settings, db):
    settings.MAIL_CONFIGURED = True


def ask(email, **fields):
    return submit(LocalPlayer(), RESET, email=email, **fields)


def link_in(mail):
    return re.search(r"http://testserver(\S+)", mail.body)[1]


def test_a_corrected_address_gets_no_mail_and_its_old_link_is_dead(player, friend, mailoutbox):
    sign_up(player, email="wrong@example.org")
    ask("wrong@example.org")
    User.objects.update(email="right@example.org")
    ask("wrong@example.org")
    [mail] = mailoutbox
    assert friend.client.get(link_in(mail), follow=True).context["token_fail"]


def test_an_address_with_capitals_gets_its_mail(mailoutbox):
    User.objects.create_superuser("jane", "Jane.Doe@school.example", PASSWORD)
    ask("jane.doe@school.example")
    assert [[each.lower() for each in mail.to] for mail in mailoutbox] == [["jane.doe@school.example"]]


def test_an_invite_is_remembered_through_a_reset(player, friend, mailoutbox):
    sign_up(player, email="ada@example.org")
    ask("ada@example.org", next="/r/ABC")
    form = accepted(friend.get(link_in(mailoutbox[0])))
    assert accepted(submit(friend, form, password1="four green pears")).endswith("next=%2Fr%2FABC")


def test_a_refused_mail_looks_like_an_unknown_address(player, monkeypatch):
    def refuse(*_):
        raise OSError

    sign_up(player, email="ada@example.org")
    monkeypatch.setattr(EmailBackend, "send_messages", refuse)
    assert accepted(ask("ada@example.org")) == accepted(ask("nobody@example.org"))


def test_deleting_an_account_removes_its_other_sessions(player, friend, django_capture_on_commit_callbacks):
    sign_up(player)
    sign_in(friend)
    with django_capture_on_commit_callbacks(execute=True):
        delete_account(player)
    assert not Session.objects.exists()
