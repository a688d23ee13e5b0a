import re
import unicodedata

import pytest

from game.curation.services.words import allow_guesses, block_guesses, retire_answers
from game.rules.editions import UNLIMITED
from tests.support.markup import elements
from wordlists.languages import languages

pytestmark = pytest.mark.django_db


def listed(response):
    """The words of a page. One that carried any marking of its own would not be among them."""
    assert response.status_code == 200
    return re.findall(r"<li>(\w+)</li>", response.text)


def test_the_letters_of_the_word_list_add_up_to_every_five_letter_guess(client):
    links = [link["href"] for link in elements(client.get("/words/"), "a") if re.match("/words/./", link["href"])]
    assert [word for link in links for word in listed(client.get(link))] == sorted(languages()["en"].guesses(5))


def test_an_accented_letter_has_its_own_page(client):
    words = listed(client.get("/words/Č/", {"language": "cs"}))
    assert set(words) == {word for word in languages()["cs"].guesses(5) if word[0] == "č"}
    assert words.index("částí") < words.index("česat")


@pytest.mark.parametrize("path", ["/words/ab/", "/words/č/", "/words/%00/", "/words/1/", "/words/?language=xx"])
def test_a_list_that_does_not_exist_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_the_finder_combines_its_three_kinds_of_clue(client):
    words = listed(client.get("/finder/", {"at1": "H", "at5": "e", "somewhere": "s, o", "ruled_out": "u"}))
    assert "horse" in words
    assert words == sorted(w for w in languages()["en"].guesses(5) if re.fullmatch("(?=.*s)(?=.*o)h[^u]{3}e", w))


def test_the_finder_takes_yellow_tiles(client):
    words = listed(client.get("/finder/", {"not1": "R s", "not5": "o", "not7": "z"}))
    assert "horse" in words
    assert words == sorted(
        w for w in languages()["en"].guesses(5) if set("rso") <= set(w) and w[0] not in "rs" and w[4] != "o"
    )


@pytest.mark.parametrize("length", [5, 6, 7])
@pytest.mark.parametrize("code", ["en", "sk", "cs"])
def test_the_finder_searches_every_language_and_length(client, code, length):
    response = client.get("/finder/", {"language": code, "length": length})
    guesses = languages()[code].guesses(length)
    assert f">{len(guesses)} words" in response.text
    assert len(guesses.intersection(listed(response))) == 200


def test_case_and_composition_do_not_matter_but_accents_do(client):
    def find(letter):
        return listed(client.get("/finder/", {"language": "sk", "at1": "k", "at2": letter}))

    assert find(unicodedata.normalize("NFD", "Ô")) == find("ô") != []
    assert {word[1] for word in find("o")} == {"o"}


def test_following_the_pages_gives_each_match_once(client):
    pages, query = [], "?language=en&length=6&somewhere=k&ruled_out=e"
    while query:
        response = client.get("/finder/" + query.removesuffix("#found"))
        pages.append(listed(response))
        query = next((link["href"] for link in elements(response, "a") if link.get("rel") == "next"), None)
    assert len(pages) > 1
    assert [word for page in pages for word in page] == sorted(
        word for word in languages()["en"].guesses(6) if "k" in word and "e" not in word
    )


@pytest.mark.parametrize("page", ["0", "-1", "x", "\0", "9" * 5000], ids=range(5))
def test_a_page_that_does_not_exist_gives_one_that_does(client, page):
    assert listed(client.get("/finder/", {"page": page}))


def test_a_box_beyond_the_length_is_ignored(client):
    assert listed(client.get("/finder/", {"at1": "q", "at7": "z"})) == listed(client.get("/finder/", {"at1": "q"}))


def test_results_follow_the_curators_guesses_and_ignore_their_answers(client):
    def find():
        return listed(client.get("/finder/", {"at1": "h", "at2": "o", "at3": "r", "at4": "s"}))

    before = find()
    assert retire_answers(None, UNLIMITED, "en", ["horse"])
    assert find() == before
    block_guesses(None, "en", ["horse"])
    allow_guesses(None, "en", ["horsz"])
    assert set(find()) ^ set(before) == {"horse", "horsz"}


def test_no_match_says_so(client):
    response = client.get("/finder/", {"somewhere": "qqq"})
    assert listed(response) == []
    assert "No word fits" in response.text


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("language", "xx", "Choose a language"),
        ("language", "\0", "Choose a language"),
        ("length", "8", "Choose a length"),
        ("length", "", "required"),
        ("at1", "ab", "at most 1 character"),
        ("at2", "č", "only letters"),
        ("not2", "a1", "only letters"),
        ("somewhere", ".*", "only letters"),
        ("somewhere", '"><script>', "only letters"),
        ("ruled_out", "a\0", "Null characters"),
        pytest.param("ruled_out", "a" * 50_000, "at most 100 characters", id="huge"),
    ],
)
def test_a_bad_clue_is_explained_and_the_others_are_kept(client, field, value, problem):
    response = client.get("/finder/", {"at3": "r", field: value})
    assert response.status_code == 422
    assert problem in response.text
    assert "<script>" not in response.text
    assert {box.get("name"): box.get("value") for box in elements(response, "input")}["at3"] == "r"
