"""docs/languages.md, followed on a copy of the product to which only data is added."""

import json
import re
import shutil

import polib
import pytest

from tests.support.players import RemotePlayer
from tests.support.servers import ROOT, Server

pytestmark = pytest.mark.slow

# The code is from a range that ISO 639 keeps for private use.
FILES = {
    "language.toml": 'name = "Ŋoka"\nalphabet = "ŋokaø"\nkeyboard = ["aoø", "kŋ"]\n',
    "guesses-5.txt": "akoka\nkakao\nokoŋa\nŋokaø\n",
    "answers-daily-word-5.txt": "ŋokaø\n",
    "licences/made-up.txt": "The Ŋoka word book\n\nFree for all.\n",
}
TRANSLATIONS = {
    "django": {"Word finder": "Koŋ koŋ", "No connection": "Økø", "Word games to race with friends": "Ŋaŋa"},
    "djangojs": {"Delete a letter": "Kaok"},
}


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    product = tmp_path_factory.mktemp("product")
    for package in ("accounts", "config", "game", "leaderboard", "templates", "wordlists"):
        shutil.copytree(ROOT / package, product / package)
    (product / "wordlists/data/qaa/licences").mkdir(parents=True)
    for name, text in FILES.items():
        (product / "wordlists/data/qaa" / name).write_text(text, encoding="utf-8")
    locale = product / "config/locale/qaa/LC_MESSAGES"
    locale.mkdir(parents=True)
    for domain, messages in TRANSLATIONS.items():
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.extend(polib.POEntry(msgid=english, msgstr=made_up) for english, made_up in messages.items())
        catalogue.save_as_mofile(locale / f"{domain}.mo")
    server = Server(tmp_path_factory.mktemp("data"), first_start=True, PYTHONPATH=str(product))
    try:
        yield server.start()
    finally:
        server.stop()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def speaker(extended):
    return RemotePlayer(extended, **{"Accept-Language": "qaa"})


def script_data(page, name):
    return json.loads(re.search(f'<script id="{name}"[^>]*>(.*?)</script>', page)[1])


def test_its_daily_is_played_from_what_the_play_page_is_given(speaker):
    page = speaker.get("/daily-word/").text
    assert script_data(page, "site-data")["keyboards"]["qaa"] == {"alphabet": "ŋokaø", "rows": ["aoø", "kŋ"]}
    game = speaker.open(**script_data(page, "page-data")["choice"])
    assert (game["language"], game["length"], game["max_guesses"]) == ("qaa", 5, 6)
    assert speaker.guess(game, "horse", 1).json()["code"] == "not_a_word"
    game = speaker.play(game, "okoŋa", "ŊOKAØ")
    assert [row["marks"] for row in game["rows"]] == ["ppapp", "ccccc"]
    assert game["share"].startswith(f"Daily Word QAA #{game['number']} 2/6")
    assert speaker.ok(speaker.get("/api/stats?edition=daily-word&language=qaa"))["won"] == 1
    assert f'data-state="won" href="/p/{game["puzzle"]}"' in speaker.get("/daily-word/qaa/archive/").text


def test_it_has_practice_challenges_and_rooms_in_daily_word_only(speaker):
    assert speaker.play(speaker.open(edition="daily-word", language="qaa"), "ŋokaø")["status"] == "won"
    room = speaker.join(speaker.open_room(puzzle=speaker.challenge("kakao", "daily-word", "qaa")))
    assert room.state["language"] == "qaa"
    room.close()
    assert speaker.post("/api/games", edition="unlimited", mode="free", language="qaa").json()["code"] == "invalid"


def test_its_words_are_in_its_own_order_and_its_source_is_credited(speaker):
    found = re.findall(r"<li>(\w+)</li>", speaker.get("/finder/?somewhere=k").text)
    assert found == ["ŋokaø", "okoŋa", "kakao", "akoka"]
    assert "<li>ŋokaø</li>" in speaker.get("/words/ŋ/").text
    assert "No word fits" in speaker.get("/finder/?length=7").text
    assert "The Ŋoka word book" in speaker.get("/licences/").text


def test_its_translation_reaches_pages_scripts_and_the_installed_app(speaker):
    page = speaker.get("/finder/").text
    assert '<html lang="qaa"' in page
    assert "<h1>Koŋ koŋ</h1>" in page
    assert "Kaok" in speaker.get("/catalogue/qaa.js").text
    assert "Økø" in speaker.get("/worker-qaa.js").text
    assert speaker.get("/manifest-qaa.json").json()["description"] == "Ŋaŋa"
