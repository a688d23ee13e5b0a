"""The catalogues in config/locale, and what a player who does not speak English is told."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import django
import polib
import pytest
from django.conf import settings
from django.utils import translation

from tests.support.players import RemotePlayer
from tests.support.servers import ROOT
from wordlists.languages import languages

TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]
DOMAINS = ["django", "djangojs"]
PLACEHOLDER_OR_TAG = re.compile(r"%(?:\(\w+\))?.|<[^>]*>")

each_language = pytest.mark.parametrize("language", TRANSLATED)
each_domain = pytest.mark.parametrize("domain", DOMAINS)


def path_of(language, domain, suffix="po", locale=ROOT / "config/locale"):
    return locale / language / "LC_MESSAGES" / f"{domain}.{suffix}"


def catalogue(language, domain):
    return polib.pofile(path_of(language, domain))


def source_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms_of(entry):
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def plural_rule(catalogue):
    """How many forms there are, and which of them each count takes."""
    forms, rule = re.fullmatch(r"nplurals=(\d+); *plural=(.*);", catalogue.metadata["Plural-Forms"]).groups()
    return int(forms), list(map(gettext.c2py(rule), range(200)))


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """The strings that gettext finds in today's source, by domain."""
    folder = tmp_path_factory.mktemp("source")
    for package in ("accounts", "config", "core", "game", "leaderboard", "templates", "wordlists"):
        left_out = ["locale", "bundles", "*.pyc", *(["*.txt"] if package == "wordlists" else [])]
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns(*left_out))
    (folder / "locale").mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    for domain in DOMAINS:
        command = [sys.executable, "-m", "django", "makemessages", "--locale", "sk", "--domain", domain]
        subprocess.run(command, cwd=folder, env=environment, check=True)
    return {domain: polib.pofile(path_of("sk", domain, locale=folder / "locale")) for domain in DOMAINS}


def test_every_language_of_words_is_one_of_the_interface():
    assert (
        {"en", *TRANSLATED}
        == set(languages())
        == {"en", "sk", "cs", "es", "fr", "de", "it", "pt", "nl", "pl", "sv", "uk"}
    )


@pytest.mark.slow
@each_language
@each_domain
def test_a_catalogue_holds_the_strings_of_the_source(marked, language, domain):
    held, wanted = set(map(source_of, catalogue(language, domain))), set(map(source_of, marked[domain]))
    assert held == wanted, "Run `make messages`, and translate what is new."


@pytest.mark.slow
def test_gettext_finds_every_call_in_the_scripts(marked):
    """Some versions of xgettext lose their way in a template literal or a regular expression."""
    call = re.compile(r'(?:\bn?gettext\(|\bpgettext\("[^"]*",)\s*"([^"]*)"')
    scripts = [path.read_text(encoding="utf-8") for path in ROOT.glob("[!.]*/static/**/*.js")]
    assert {text for script in scripts for text in call.findall(script)} == {each.msgid for each in marked["djangojs"]}


@each_language
@each_domain
def test_every_string_is_translated(language, domain):
    entries = catalogue(language, domain)
    assert [entry.msgid for entry in entries if entry.fuzzy or not all(forms_of(entry))] == []
    assert {len(forms_of(entry)) for entry in entries if entry.msgid_plural} == {plural_rule(entries)[0]}


@each_language
@each_domain
def test_placeholders_and_markup_survive(language, domain):
    for entry in catalogue(language, domain):
        for form, text in enumerate(forms_of(entry)):
            source = entry.msgid_plural if form else entry.msgid
            assert sorted(PLACEHOLDER_OR_TAG.findall(text)) == sorted(PLACEHOLDER_OR_TAG.findall(source)), text
            # Templates do not escape a translation, and some stand inside attributes.
            assert text.count('"') <= entry.msgid.count('"'), text


@each_language
@each_domain
def test_the_compiled_catalogue_equals_its_source(language, domain):
    written, compiled = catalogue(language, domain), polib.mofile(path_of(language, domain, "mo"))
    assert {source_of(each): forms_of(each) for each in compiled} == {
        source_of(each): forms_of(each) for each in written
    }
    assert plural_rule(compiled) == plural_rule(written)


@each_language
@each_domain
def test_plurals_follow_djangos_own_rule(language, domain):
    djangos = polib.mofile(path_of(language, "django", "mo", Path(django.__file__).parent / "conf/locale"))
    assert plural_rule(catalogue(language, domain)) == plural_rule(djangos)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("sk", ["0 hier", "1 hra", "2 hry", "4 hry", "5 hier", "22 hier"]),
        ("cs", ["0 her", "1 hra", "2 hry", "4 hry", "5 her", "22 her"]),
    ],
)
def test_counts_take_their_plural_form(language, expected):
    with translation.override(language):
        said = [
            translation.ngettext("%(count)d game", "%(count)d games", n) % {"count": n} for n in (0, 1, 2, 4, 5, 22)
        ]
    assert said == expected


@each_language
def test_examples_are_nouns_of_the_language_that_show_one_thing_each(language):
    answers = languages()[language].answers
    with translation.override(language):
        for english, marked_spot in [("plant", 0), ("river", 2), ("cloud", 3)]:
            word = translation.pgettext("five-letter example noun", english)
            assert word in answers("daily-word", 5)
            assert word.count(word[marked_spot]) == 1


@pytest.mark.parametrize(
    ("accepted", "language", "heading"),
    [
        ("sk-SK,sk;q=0.9,cs;q=0.8,en;q=0.7", "sk", "Uhádni slovo."),
        ("cs-CZ", "cs", "Uhodni slovo."),
        ("ja,cs;q=0.8,en;q=0.5", "cs", "Uhodni slovo."),
        ("en-US,sk;q=0.5", "en", "Find the word."),
        ("ja", "en", "Find the word."),
        ("es-419,es;q=0.9", "es", "Encuentra la palabra."),
        ("fr-CA", "fr", "Trouve le mot."),
        ("de-AT,de;q=0.9", "de", "Finde das Wort."),
    ],
)
def test_the_first_visit_follows_the_browser(player, accepted, language, heading):
    page = player.client.get("/", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}"' in page
    assert heading in page


def test_a_chosen_language_outranks_the_browser(player):
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "sk"
    player.ok(player.call("PATCH", "/api/me", {"language": "cs"}))
    assert "Uhodni slovo." in player.get("/").text
    assert player.guess(player.open(), "cat", 1).json()["message"] == "Málo písmen"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("sk", ["Toto slovo nie je v slovníku", "2. písmeno musí byť O", "Slovo musí obsahovať R"]),
        ("cs", ["Tohle slovo není ve slovníku", "2. písmeno musí být O", "Slovo musí obsahovat R"]),
    ],
)
def test_refusals_over_http(player, friend, language, expected):
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    game = player.open(puzzle=friend.challenge("horse"))
    player.ok(player.set_hard(game, True))
    player.play(game, "robot")
    assert [player.guess(game, word, 2).json()["message"] for word in ("zzzzz", "crane", "mouse")] == expected


def test_each_socket_in_a_room_is_refused_in_its_own_language(server):
    host = RemotePlayer(server)
    code = host.open_room()
    sockets = [host.join(code)]
    for language, expected in [
        ("sk", "To môže len hostiteľ"),
        ("cs", "To může jen hostitel"),
        ("en", "Only the host can do that"),
    ]:
        sockets.append(RemotePlayer(server, language, **{"Accept-Language": language}).join(code))
        sockets[-1].send("start", round=1)
        assert sockets[-1].expect("refused")["message"] == expected
    for socket in sockets:
        socket.close()


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("sk", ["Musí mať aspoň 8 znakov.", "Zadaj platnú e-mailovú adresu.", "Zadaj najviac 40 znakov (teraz 41)."]),
        ("cs", ["Musí mít aspoň 8 znaků.", "Zadej platnou e-mailovou adresu.", "Zadej nejvýš 40 znaků (teď 41)."]),
    ],
)
def test_djangos_form_errors_speak_as_the_game_does(player, language, expected):
    typed = {"username": "a" * 41, "password1": "x7!", "email": "nobody"}
    page = player.client.post("/accounts/signup/", typed, headers={"Accept-Language": language}).text
    assert [error for error in expected if error not in page] == []
