"""A word that is read, and not played, has its accents."""

import re

import pytest

from game.curation.services import words
from game.curation.services.undoing import undo
from game.models import Puzzle
from game.rules.editions import DAILY_WORD, UNLIMITED
from game.words import lexicon
from tests.support.curating import ANSWERS, GUESSES, Curator, confirmation
from tests.support.solving import settled

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "spelling", "tiles"),
    [
        ("/words/e/?language=fr", "école", "ecole"),
        ("/words/e/?language=fr", "élève", "eleve"),
        ("/finder/?language=de&length=7&at1=s&at2=t&at3=r&at4=a", "Straße", "strasse"),
        ("/finder/?language=pt&length=5&at1=a&at2=v&at3=i", "avião", "aviao"),
    ],
)
def test_the_word_list_and_the_finder_spell_their_words(client, path, spelling, tiles):
    listed = re.findall(r"<li>(\w+)</li>", client.get(path).text)
    assert (spelling in listed, tiles in listed) == (True, False)


def test_the_analysis_spells_the_words_beside_the_tiles(player, friend):
    game = player.play(player.open(puzzle=friend.challenge("ecole", language="fr")), "ecale", "ecole")
    page = settled(player, f"/analysis/{game['id']}").text
    assert '<mark class="word">école</mark>' in page


def test_the_tips_spell_their_openers(player):
    shown = re.findall(r'<b class="word" translate="no">(\w+)</b>', player.get("/unlimited/de/tips/").text)
    assert len(shown) == 10
    assert shown == [lexicon.spelling("de", word.lower()) for word in shown] != [word.lower() for word in shown]


def test_an_imported_answer_keeps_its_accents_through_to_the_result(player):
    curator = Curator()
    preview = curator.send(f"{ANSWERS}add/", list="unlimited.fr", text="Zébuç - un mot")
    assert "Added ZÉBUÇ" in curator.send(f"{ANSWERS}add/", confirmed=confirmation(preview.text)).text
    assert ">zébuç</a>" in curator.read(ANSWERS, q="zebuc").text
    assert "<li>zébuç</li>" in player.get("/words/z/?language=fr").text
    assert lexicon.meaning("fr", "zebuc") == "un mot"
    assert Puzzle.objects.get(key=player.challenge("zebuc", language="fr")).spelling == "zébuç"


def test_an_allowed_guess_keeps_its_accents_until_that_is_undone():
    change = words.allow_guesses(None, "es", ["Ñandé"])
    assert "ñandé" in Curator().read(GUESSES).text
    undo(None, change)
    assert lexicon.spelling("es", "ñande") == "ñande"


def test_a_curator_respells_no_word_that_is_in_use():
    words.allow_guesses(None, "fr", ["ècole"])
    words.add_answers(None, UNLIMITED, "fr", ["écolé"])
    words.retire_answers(None, DAILY_WORD, "fr", ["ecole"])
    words.restore_answers(None, DAILY_WORD, "fr", ["écôle"])
    assert lexicon.spelling("fr", "ecole") == "école"
