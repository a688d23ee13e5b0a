from io import BytesIO

import pytest
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from PIL import Image

from config.branding import look
from config.models import Branding
from tests.support.accounts import accepted, administrator, sign_up, submit
from tests.support.closed_sites import LOOK_FORM, picture
from tests.support.markup import elements

SCRIPT = b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>"


@pytest.fixture
def choose(db, monkeypatch):
    monkeypatch.setattr(look, "_current", look.Look())
    admin = administrator()

    def choose(**fields):
        response = submit(admin, LOOK_FORM, **fields)
        look.refresh()
        return response

    return choose


def test_the_name_is_everywhere(player, friend, settings):
    settings.SITE_NAME, settings.MAIL_CONFIGURED = "Q&A Words", True
    sign_up(friend, email="ada@example.org")
    accepted(submit(player, "/accounts/password/reset/", email="ada@example.org"))
    pages = [player.get(path).text for path in ("/", f"/r/{player.open_room()}/tv")] + [render_to_string("500.html")]
    assert all("· Q&amp;A Words</title>" in page for page in pages)
    plain = [mail.outbox[0].subject, mail.outbox[0].body, player.get("/manifest-en.json").text]
    assert all("Q&A Words" in text for text in plain)
    assert not any("Wordrace" in text for text in [*pages, *plain, player.get("/worker-en.js").text])


def test_there_is_a_favicon_and_a_preview_names_its_address(player):
    assert Image.open(BytesIO(player.get("/favicon.ico").content)).format == "ICO"
    assert {"property": "og:url", "content": "http://testserver/race/"} in elements(player.get("/race/"), "meta")


def test_what_an_admin_chooses_is_shown_as_text_and_costs_a_page_no_query(choose, player):
    accepted(choose(welcome="<b>Hi</b>", contact="<i> office@example.org", accent="#8A1538", new_logo=picture()))
    with CaptureQueriesContext(connection) as queries:
        page = player.get("/")
        assert "#8a1538" in player.get(look.current().style_sheet_url()).text
    assert not [each for each in queries if "config_branding" in each["sql"]]
    for expected in ("&lt;b&gt;Hi", '&lt;i&gt; <a href="mailto:office@', "/site/colours.css?v=", "/site/logo.png?v="):
        assert expected in page.text
    assert [icon["src"] for icon in player.get("/manifest-en.json").json()["icons"]] == [look.current().icon_url()]


@pytest.mark.parametrize(("kind", "size"), [("PNG", (300, 100)), ("JPEG", (1, 2000)), ("GIF", (16, 16))])
def test_only_a_logos_pixels_are_served(choose, player, kind, size):
    accepted(choose(new_logo=picture(kind, size, tail=SCRIPT)))
    served = player.get(look.current().logo_url())
    assert (served["Content-Type"], served["X-Content-Type-Options"]) == ("image/png", "nosniff")
    assert Image.open(BytesIO(served.content)).format == "PNG"
    assert b"script" not in served.content


@pytest.mark.parametrize(
    ("field", "value"),
    [("new_logo", SCRIPT), ("new_logo", picture().read()[:60]), ("accent", "red;}")],
    ids=["svg", "cut short", "no colour"],
)
def test_bad_input_is_refused_by_its_field(choose, field, value):
    response = choose(**{field: SimpleUploadedFile("logo.png", value) if isinstance(value, bytes) else value})
    assert list(response.context["adminform"].form.errors) == [field]
    assert not Branding.objects.exists()


def test_the_logo_stays_until_it_is_removed(choose):
    choose(new_logo=picture(), accent="#8a1538")
    choose(welcome="Hello", accent="#8a1538")
    assert look.current().pictures
    choose(accent="#8a1538", remove_logo="on", remove_accent="on")
    assert (look.current().pictures, look.current().style_sheet) == ({}, "")
