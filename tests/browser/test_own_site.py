"""A school's site: named, behind a passphrase, for accounts only, with single sign-on."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.accounts import PASSWORD, accepted, sign_in
from tests.support.backups import backed_up, restore
from tests.support.closed_sites import LOOK_FORM, PHRASE, give_passphrase, picture
from tests.support.identity_provider import enrol, identity_provider
from tests.support.pages import PHONE, guess, open_board
from tests.support.players import RemotePlayer
from tests.support.servers import Server

NAME = "Hillside Primary School Words"
WELCOME = "Welcome, Hillside! A new word every morning."
LIGHT_AND_DARK = [("light", False), ("dark", False)]


@pytest.fixture(scope="module")
def issuer():
    with identity_provider() as address:
        yield address


@pytest.fixture(scope="module")
def school(tmp_path_factory, issuer):
    variables = {"SITE_NAME": NAME, "PASSPHRASE": PHRASE, "ACCESS": "accounts", "SIGNUP": "closed"}
    variables |= {"OIDC_ISSUER": issuer, "OIDC_CLIENT_ID": "words", "OIDC_SECRET": "hush", "OIDC_SIGNUP": "open"}
    server = Server(tmp_path_factory.mktemp("school"), **{f"WORDRACE_{name}": each for name, each in variables.items()})
    try:
        yield server.start()
    finally:
        server.stop()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def head(school):
    """The admin, who has given the site its look."""
    school.environment["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    school.run("createsuperuser", "--noinput", "--username", "head", "--email", "head@example.org").check_returncode()
    admin = RemotePlayer(school, "Head")
    admin.http.get("/gate/")
    accepted(give_passphrase(admin))
    sign_in(admin, "head")
    look = {"welcome": WELCOME, "contact": "office@example.org", "accent": "#ffd500"}
    token = {"X-CSRFToken": admin.http.cookies["csrftoken"]}
    accepted(admin.http.post(LOOK_FORM, data=look, files={"new_logo": picture().read()}, headers=token))
    return admin


def pass_gate(page, phrase=PHRASE):
    page.get_by_label("Passphrase", exact=True).fill(phrase)
    page.get_by_role("button", name="Let me in").click()


def test_a_rooms_link_leads_through_the_gate_and_the_provider_to_the_room(school, issuer, head, new_page):
    enrol(issuer, "zofia", name="Žofia Nová")
    room = f"{school.url}/r/{head.open_room()}"
    page = new_page(PHONE)
    # The provider's page links a style sheet on the internet.
    page.route(re.compile("^https:"), lambda route: route.abort())
    page.goto(room)
    expect(page).to_have_title(f"What's the passphrase? · {NAME}")
    pass_gate(page, "wrong")
    expect(page.get_by_role("alert")).to_contain_text("That's not it")
    assert_accessible(page, LIGHT_AND_DARK)
    pass_gate(page)
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert_accessible(page, LIGHT_AND_DARK)
    page.get_by_role("button", name="Continue with single sign-on").tap()
    page.get_by_placeholder("sub").fill("zofia")
    page.get_by_role("button", name="Authorize").click()
    expect(page).to_have_url(room)
    expect(page.locator("#door").get_by_label("Your name")).to_have_value("Žofia Nová")

    page.goto(f"{school.url}/account/delete/")
    page.get_by_role("button", name="Delete my account for good").tap()
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()


def test_an_invited_pupil_signs_up_and_plays_in_the_schools_colours(school, head, new_page):
    form = {"note": "7B", "places": "30", "expires_at_0": "2999-01-01", "expires_at_1": "12:00"}
    head.http.post("/admin/config/invitation/add/", data=form | {"csrfmiddlewaretoken": head.http.cookies["csrftoken"]})
    page = new_page()
    page.goto(re.search(r'href="(http[^"]+/invite/\w+)"', head.http.get("/admin/config/invitation/").text)[1])
    pass_gate(page)
    expect(page.get_by_role("heading", name="You're invited!")).to_be_visible()
    assert_accessible(page, LIGHT_AND_DARK)
    page.get_by_label("Name", exact=True).fill("Ben")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.locator(".welcome")).to_have_text(WELCOME)
    assert_accessible(page)
    page.get_by_role("link", name="Privacy").click()
    expect(page.locator("main")).to_contain_text("office@example.org")
    assert_accessible(page, LIGHT_AND_DARK)
    open_board(page, school, "/unlimited/free/")
    guess(page, "xylem", 1)
    assert_accessible(page, LIGHT_AND_DARK)


@pytest.mark.slow
def test_the_logo_survives_a_backup(school, head, tmp_path):
    other = Server(tmp_path)
    restore(other, backed_up(school)).check_returncode()
    try:
        restored = RemotePlayer(other.start()).http.get("/site/logo.png")
    finally:
        other.stop()
    assert (restored.status_code, restored.content) == (200, head.http.get("/site/logo.png").content)
