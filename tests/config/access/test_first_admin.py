import re

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from config.access.first_admin import invitation_path
from tests.support.accessibility import assert_accessible
from tests.support.accounts import PASSWORD, accepted, problems, sign_up, submit
from tests.support.players import LocalPlayer
from tests.support.servers import Server


@pytest.fixture
def link(db):
    return invitation_path()


def claim(player, link, name="Ada", password=PASSWORD):
    return submit(player, link, username=name, password1=password)


def test_the_link_makes_an_admin_who_keeps_their_games(player, link):
    game = player.open()
    assert accepted(claim(player, link)) == "/admin/"
    assert player.client.get("/admin/auth/user/").status_code == 200
    assert player.reload(game)["id"] == game["id"]


def test_every_process_prints_the_same_link(link):
    assert invitation_path() == link


def test_a_refused_form_leaves_the_link_working(player, link):
    assert problems(claim(player, link, password="short"))
    accepted(claim(player, link))


def test_a_signed_in_player_becomes_the_admin_only_by_asking(player, link):
    sign_up(player)
    assert player.client.get(link).status_code == 200
    assert not User.objects.get().is_superuser
    accepted(submit(player, link))
    assert User.objects.get().is_superuser


def test_a_wrong_key_makes_nobody(player, link):
    assert claim(player, "/setup/wrong/").status_code == 404
    assert not User.objects.exists()


def test_the_link_is_dead_once_there_is_an_admin_from_anywhere(player, link):
    User.objects.create_superuser("root")
    assert claim(player, link).status_code == 404
    assert invitation_path() is None


def test_a_used_link_stays_dead_when_its_admin_is_deleted(player, link):
    accepted(claim(player, link))
    assert accepted(player.client.get(link)) == "/admin/"
    User.objects.all().delete()
    assert invitation_path() not in (None, link)
    assert claim(LocalPlayer(), link, "Eve").status_code == 404


@pytest.mark.slow
def test_the_command_works_before_the_first_serve(tmp_path):
    server = Server(tmp_path, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    result = server.run("createsuperuser", "--noinput", "--username=root", "--email=root@example.org")
    assert (result.stdout, result.stderr) == ("Superuser created successfully.\n", "")
    assert server.query("SELECT username FROM auth_user WHERE is_superuser") == [("root",)]


def test_the_printed_link_leads_to_the_admin_on_a_closed_site(start_server, new_page):
    server = start_server(WORDRACE_PASSPHRASE="open sesame", WORDRACE_ACCESS="accounts", WORDRACE_SIGNUP="closed")
    [link] = re.findall(r"open (http\S+)", server.log.read_text())
    page = new_page()
    page.goto(link)
    assert_accessible(page)
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Make me the admin").dblclick()
    page.get_by_label("Passphrase", exact=True).fill("open sesame")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}/admin/")
    latecomer = new_page()
    latecomer.goto(link)
    expect(latecomer.get_by_role("heading", level=1)).to_have_text("This link doesn't work any more")
