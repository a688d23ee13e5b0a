import pytest

from accounts.models import Player
from game.words import lexicon
from game.words.names import is_rude, name_filter
from tests.support.accounts import PASSWORD, accepted, me, problems, sign_up, submit
from tests.support.curating import GUESSES, Curator
from wordlists.languages import Language, languages

RUDE = (
    "fuck, FUCK, FuCk, f u c k, f.u.c.k, fu ck, fuuuck, fück, \uff46uck, fu\u0441k, xXfuckXx, Sh1t, $hit, "
    "s h 1 t, b1tch99, BigDickhead, MrPiss, p1ss69, n1gg3r, Scunthorpe cunt, dickscunthorpecunt, "
    "kurva, KOKOT, k0k0t, k-o-k-o-t, tykokot, Piča, p i č a, jebať, Jožo Chuj, čurák, Zmrd123, Kurwa, ХУЙ, "
    "wh0r3, nigg4, kurv4, Piss80, 5hit"
)
FINE = (
    "Scunthorpe, Cassandra, Dick, Dick Van Dyke, Cigán, Hajzl, Šukal, drbat, fagot, Hancock, Penistone, Yamashita, "
    "Josh Itzkowitz, Shi Tao, Sam B., J. E. B. Stuart, Fučík, Špička, sekunda, Ada 1337, Player 5317, 李雷, 🦊, "
    "user3, Sam80, Jo70, SAM80, Jo70_cz, Sam80Smith, Ann Sam80!"
)


@pytest.mark.parametrize("name", RUDE.split(", "))
def test_a_rude_name_is_seen_through_its_disguise(db, name):
    assert is_rude(name)


@pytest.mark.parametrize("name", FINE.split(", "))
def test_an_innocent_name_passes(db, name):
    assert [name_filter(language).objection(name) for language in ("en", "cs")] == ["", ""]


def test_no_number_after_a_name_makes_it_rude(db):
    judge = name_filter()
    names = [f"{name}{number}" for name in ("Sam", "Jo", "user", "Al", "Pia") for number in range(100)]
    assert [name for name in names if judge.objection(name)] == []


@pytest.mark.parametrize(
    ("name", "refused_in", "passes_in"),
    [
        ("Gato Negro", "en", "es"),
        ("Gato Negro", "it", "pt"),
        ("doprdele", "cs", "de"),
        ("čůrák", "cs", "fr"),
        ("Pute", "fr", "de"),
        ("Kurva", "en", "sv"),
        ("Beslut", "en", "sv"),
        ("Сука", "uk", "pl"),
        ("ТиМУДАК", "uk", "en"),
    ],
)
def test_a_name_is_judged_in_its_writers_language(db, name, refused_in, passes_in):
    assert (is_rude(name, refused_in), is_rude(name, passes_in)) == (True, False)


@pytest.mark.parametrize("language", languages())
def test_english_and_the_gravest_words_are_refused_to_every_writer(db, language):
    assert [
        name for name in ("Sh1thead", "Vaffanculo", "MrKurwa", "Puta", "хуйло") if not is_rude(name, language)
    ] == []


def test_the_writers_language_is_that_of_their_interface(player):
    assert "keep it friendly" in player.call("PATCH", "/api/me", {"name": "Gato Negro"}).json()["message"]
    player.ok(player.call("PATCH", "/api/me", {"language": "es"}))
    assert player.ok(player.call("PATCH", "/api/me", {"name": "Gato Negro"}))["name"] == "Gato Negro"


def test_judging_a_name_reads_the_blocked_words_of_no_third_language(db, monkeypatch):
    read, blocked = set(), Language.blocked
    monkeypatch.setattr(Language, "blocked", lambda language: read.add(language.code) or blocked(language))
    monkeypatch.setattr(lexicon, "vocabulary", lexicon.stored_vocabulary)
    assert not is_rude("Zosia", "pl")
    assert read == {"pl", "en"}


@pytest.mark.parametrize("language", languages())
def test_every_blocked_word_is_rude_unless_it_is_a_listed_exception(db, language):
    judge = name_filter(language)
    blocked = languages()[language].blocked()
    assert {word for word in blocked if not judge.objection(word.title())} <= set(judge.innocent)


@pytest.mark.parametrize("language", languages())
def test_no_answer_is_taken_for_a_rude_name(db, language):
    judge = name_filter(language)
    answers = [word for n in (5, 6, 7) for word in languages()[language].answers("daily-word", n)]
    assert [word for word in answers if judge.objection(word)] == []


def test_a_word_that_a_curator_blocks_is_no_name(db):
    assert not is_rude("Big Horse")
    Curator().client.post(f"{GUESSES}add/", {"language": "en", "words": "horse", "verdict": "block"})
    assert is_rude("Big Horse")


def test_a_rude_name_is_refused_wherever_one_is_chosen(player):
    refusal = "keep it friendly"
    assert refusal in player.call("PATCH", "/api/me", {"name": "k0k0t"}).json()["message"]
    assert refusal in problems(submit(player, "/accounts/signup/", username="Kurva", password1=PASSWORD))[0]
    assert refusal in submit(player, "/groups/", game="unlimited en", group_name="Shitheads", name="Ada").text
    assert refusal in submit(player, "/groups/", game="unlimited en", group_name="Family", name="Cunt").text
    members = accepted(submit(player, "/groups/", game="unlimited en", group_name="Family", name="Ada"))
    assert (
        refusal
        in submit(
            player,
            members.replace("members", "settings"),
            action="play",
            game="unlimited en",
            days=1,
            timezone="UTC",
            group_name="F u c k",
        ).text
    )
    assert me(player)["name"] == "Ada"


def test_a_name_stored_before_does_not_stop_other_changes(player):
    sign_up(player)
    Player.objects.update(name="Kokot")
    assert player.ok(player.call("PATCH", "/api/me", {"name": "Kokot", "hard": True}))["hard"]
