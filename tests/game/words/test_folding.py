"""Accents follow each language's habit, wherever a word is typed."""

import unicodedata

import pytest

from game.curation.files.answers import Cell
from game.curation.services import words
from game.curation.services.previews import preview_import
from game.models import Pack, Puzzle, Report
from game.realtime.chat import cleaned
from game.rules.editions import DAILY_WORD, UNLIMITED
from game.rules.text.words import normalise
from game.words import lexicon
from tests.support.curating import Curator
from wordlists.languages import languages


@pytest.mark.parametrize(
    ("language", "typed", "tiles"),
    [
        ("es", "Pingüino", "pinguino"),
        ("es", "CAÑÓN", "cañon"),
        ("fr", "Cœur", "coeur"),
        ("fr", "garçon", "garcon"),
        ("fr", "Noël", "noel"),
        ("de", "Größe", "grösse"),
        ("de", "STRAẞE", "strasse"),
        ("de", "Äpfel", "äpfel"),
        ("sk", "Kôň", "kôň"),
        ("it", "Città", "citta"),
        ("pt", "Coração", "coracao"),
        ("nl", "Ĳsbeer", "ijsbeer"),
        ("nl", "Reünie", "reunie"),
        ("pl", "ŻÓŁTY", "żółty"),
        ("sv", "Entré", "entre"),
        ("sv", "Fågel", "fågel"),
        ("uk", "Їжаки", "їжаки"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_word_folds_as_its_language_does(language, typed, tiles, form):
    assert normalise(unicodedata.normalize(form, typed), languages()[language]) == tiles


@pytest.mark.parametrize(
    ("language", "typed", "tiles", "spelling"),
    [("es", "Árbol", "arbol", "árbol"), ("fr", "cœur", "coeur", "cœur"), ("de", "Straße", "strasse", "Straße")],
)
def test_length_counts_after_folding_and_the_result_has_the_true_spelling(
    player, friend, language, typed, tiles, spelling
):
    game = player.open(puzzle=friend.challenge(tiles, "daily-word", language))
    assert (game["length"], game["spelling"]) == (len(tiles), None)
    game = player.play(game, typed)
    assert (game["status"], game["answer"], game["spelling"]) == ("won", tiles, spelling)
    assert player.ok(player.guess(game, tiles, 1))["rows"] == game["rows"]


def test_a_setters_accents_say_which_of_two_words_was_meant(player):
    keys = [player.challenge(word, "daily-word", "fr") for word in ("pêcher", "pécher")]
    assert [Puzzle.objects.get(key=key).spelling for key in keys] == ["pêcher", "pécher"]


def test_a_pack_keeps_its_owners_spelling_and_is_played_folded(player, friend):
    pack = player.pack("Ángela", "sábana", language="es")
    assert Pack.objects.get(key=pack).lines == [("ángela", ""), ("sábana", "")]
    game = friend.play(friend.open(pack=pack), "angela")
    assert (game["status"], game["spelling"]) == ("won", "ángela")
    assert ">ángela</th>" in player.get(f"/packs/{pack}/").text
    twins = player.post("/api/packs", title="Twins", language="es", words=[{"word": "papa"}, {"word": "papá"}])
    assert "“papá” is in the list already" in twins.json()["message"]


def test_a_suggested_word_reaches_the_curators_folded(player):
    player.ok(player.post("/api/reports", kind="missing", language="fr", word="Zœéz"))
    assert Report.objects.get().word == "zoeez"


def test_curators_may_type_and_search_with_accents(db):
    preview = preview_import(UNLIMITED, "de", [Cell(1, "zoßz"), Cell(2, "zossz")], {})
    assert (preview.new_words, [line.reason for line in preview.skipped]) == (["zoßz"], ["repeats line 1"])
    words.retire_answers(None, DAILY_WORD, "de", ["straße"])
    assert "strasse" not in lexicon.answers("daily-word", "de")
    assert "strasse" in Curator().found(q="Straße")
    words.block_guesses(None, "es", ["árbol"])
    assert cleaned("un árbol, un arbol", "es") == "un *****, un *****"


@pytest.mark.parametrize(
    ("language", "said", "heard"),
    [
        ("es", "coño, un cono", "****, un cono"),
        ("es", "cabrón cabron", "****** ******"),
        ("fr", "enculé encule, en retard", "****** ******, en retard"),
        ("fr", "vous pûtes, putes", "vous pûtes, *****"),
        ("de", "Scheiße SCHEISSE, dick", "******* ********, dick"),
    ],
)
def test_chat_masks_a_rude_word_with_or_without_its_accents(db, language, said, heard):
    assert cleaned(said, language) == heard


def test_the_finder_folds_its_letters(player):
    assert "<li>Straße</li>" in player.get("/finder/?language=de&length=7&at1=s&at2=t&at3=r&somewhere=aße").text
    assert "That letter takes two tiles: SS." in player.get("/finder/?language=de&length=7&at5=ß").text


@pytest.mark.parametrize(
    ("language", "note"),
    [("es", "each with a key: Ñ."), ("fr", "œ (OE)"), ("de", "two tiles: ß (SS)."), ("cs", "two tiles: CH.")],
)
def test_the_tips_say_how_a_languages_letters_stand_on_the_board(player, language, note):
    assert note in player.get(f"/unlimited/{language}/tips/").text
