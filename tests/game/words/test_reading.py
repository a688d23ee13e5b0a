import re
from html import unescape

import pytest
from django.conf import settings

from tests.support.markup import elements
from wordlists.languages import DATA

pytestmark = pytest.mark.django_db

PAGES = [
    *(f"/{edition}/{page}/" for edition in ("unlimited", "daily-word") for page in ("how-to-play", "archive")),
    *("/history/", "/licences/", "/words/", "/finder/"),
]


def test_each_page_is_linked_from_home_or_a_game_and_has_its_own_title(client):
    assert set(PAGES) <= {
        link.get("href", "").replace("/en/", "/")
        for path in ("/", "/unlimited/", "/daily-word/")
        for link in elements(client.get(path), "a")
    }
    responses = [client.get(path) for path in [*PAGES, "/words/a/", "/words/b/"]]
    assert {response.status_code for response in responses} == {200}
    assert len({re.search("<title>(.+) · Wordrace", response.text)[1] for response in responses}) == len(responses)


@pytest.mark.parametrize(
    ("unlimited", "daily_word"),
    [
        ("in six guesses", "one guess more"),
        ("uses up another guess", "already tried is refused"),
        ("midnight on your own clock", "midnight in Central Europe"),
        ("It counts in your statistics", "It doesn't count in your statistics"),
        ('class="basics"', 'class="basics marked"'),
    ],
)
def test_each_edition_states_its_own_rules(client, unlimited, daily_word):
    pages = [client.get(f"/{edition}/how-to-play/").text for edition in ("unlimited", "daily-word")]
    assert [(unlimited in page, daily_word in page) for page in pages] == [(True, False), (False, True)]


def test_the_rules_show_example_tiles_under_the_hosts_title(client, settings):
    settings.EDITION_TITLES = settings.EDITION_TITLES | {"unlimited": "Fiver"}
    page = client.get("/unlimited/how-to-play/").text
    assert "<h1>How to play Fiver</h1>" in page
    assert "Wordle" not in page
    assert "R elsewhere, O correct, B absent, O absent, T absent" in page


def test_the_history_gives_a_source_for_each_step_and_claims_no_affiliation(client):
    page = client.get("/history/").text
    steps = re.findall(r"<li>\s*<h2>.*?</li>", page, re.DOTALL)
    assert "Jotto" in steps[0]
    assert all('<a href="http' in step for step in steps)
    assert "not affiliated with The New York Times" in page


def test_the_licences_page_has_the_codes_licence_and_every_notice_in_full(client):
    page = client.get("/licences/").text
    shown = re.findall("<summary>(.*?)</summary><pre>([^<]*)</pre>", page)
    shown = {(unescape(title), unescape(text).strip()) for title, text in shown}
    notices = [path.read_text(encoding="utf-8").partition("\n") for path in DATA.glob("*/licences/*")]
    assert len(notices) >= 8
    code = ("MIT License", (settings.BASE_DIR / "LICENSE").read_text(encoding="utf-8").strip())
    font = (settings.BASE_DIR / "templates/reading/font_licence.txt").read_text(encoding="utf-8").strip()
    typeface = ("Rubik: SIL Open Font License 1.1", font)
    assert shown == {code, typeface, *((title, text.strip()) for title, _, text in notices)}
