from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from game.curation.services import words
from game.models import Answer, Change
from game.words import lexicon
from tests.support.curating import ANSWERS, GUESSES, HISTORY, confirmation
from wordlists.languages import languages

IMPORT = f"{ANSWERS}add/"


def test_answers_are_searched_and_filtered(curator):
    assert curator.found(q="HORSE") == ["horse", "horse"]
    assert curator.found(q="apple, horse", edition="unlimited") == ["apple", "horse"]
    assert curator.found(q="ADMIRA\u0301", language="sk") == ["admirál"]
    assert {len(word) for word in curator.found(length="6")} == {6}
    assert curator.found(state="retired") == []


def test_answers_are_retired_restored_and_blocked_in_bulk(curator):
    curator.act("retire", word__in=["horse", "admirál"], language__in=["en", "sk"])
    assert curator.found(state="retired") == ["admirál", "horse", "horse"]
    curator.act("restore", word="horse")
    curator.act("block", word="apple")
    assert curator.found(state="retired") == ["admirál"]
    assert curator.found(state="blocked") == ["apple", "apple"]


def test_a_bulk_action_that_would_empty_one_list_changes_none(curator):
    response = curator.send(f"{ANSWERS}?length=5&language=en", action="retire", select_across=1, _selected_action=[1])
    assert "no answer of 5 letters. Nothing was changed." in response.text
    assert not Change.objects.exists()


def test_a_curators_meaning_reaches_the_result_and_stays_text(curator, player, friend):
    game = player.play(player.open(puzzle=friend.challenge("horse")), "horse")
    page = f"{ANSWERS}{Answer.objects.get(word='horse', edition='daily-word').pk}/change/"
    original = curator.read(page).context["adminform"].form["meaning"].value()
    curator.send(page, meaning="<b>a\n steed</b>")
    assert player.get(f"/api/games/{game['id']}/meaning").json()["text"] == "<b>a steed</b>"
    assert "&lt;b&gt;a steed" in curator.read(ANSWERS, q="horse").text
    curator.send(page, meaning="")
    assert lexicon.meaning("en", "horse") == original != ""


def test_guesses_are_allowed_blocked_and_left_to_the_dictionary(curator):
    curator.send(f"{GUESSES}add/", language="en", words="Blorp, blorps", verdict="allow")
    listed = curator.send(f"{GUESSES}add/", language="en", words="fjord", verdict="block").context["cl"].result_list
    assert [lexicon.accepts("en", word) for word in ("blorp", "blorps", "fjord")] == [True, True, False]
    curator.send(GUESSES, action="reset", _selected_action=[guess.pk for guess in listed])
    assert [lexicon.accepts("en", word) for word in ("blorp", "blorps", "fjord")] == [False, False, True]


def test_a_mistyped_guess_is_named_and_what_was_typed_is_kept(curator):
    page = curator.send(f"{GUESSES}add/", language="en", words="blorp cat5", verdict="allow").text
    assert "“cat5” has “5”: that is not a letter in English." in page
    assert "blorp cat5</textarea>" in page
    assert not Change.objects.exists()


def test_an_import_writes_only_once_confirmed(curator):
    curator.act("retire", word="apple", edition="unlimited")
    file = SimpleUploadedFile("new.csv", b"id;word\r\n1;Fjord\r\n2;horse\r\n3;<i>\r\n4;apple\r\n")
    page = curator.send(IMPORT, list="unlimited.en", file=file).text
    assert "1 to add, 2 skipped, 1 refused" in page
    assert "was retired" in page
    assert "&lt;i&gt;" in page
    assert "fjord" not in lexicon.answers("unlimited", "en")
    assert "Added FJORD to" in curator.send(IMPORT, confirmed=confirmation(page)).text
    assert "fjord" in lexicon.answers("unlimited", "en")
    assert "so already" in curator.send(IMPORT, confirmed=confirmation(page)).text


def test_an_import_adds_nothing_if_a_word_was_blocked_after_the_preview(curator):
    page = curator.send(IMPORT, list="unlimited.en", text="fjord\nglyph").text
    words.block_guesses(None, "en", ["glyph"])
    assert "“glyph” is blocked" in curator.send(IMPORT, confirmed=confirmation(page)).text
    assert "fjord" not in lexicon.answers("unlimited", "en")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"text": " "}, "Either paste words or choose a file"),
        ({"text": "a\0b"}, "Null characters"),
        ({"file": SimpleUploadedFile("old.xls", b"\xd0\xcf\x11\xe0")}, "Save it as .xlsx or CSV"),
        ({"confirmed": "forged"}, "out of date"),
    ],
)
def test_a_bad_import_gets_a_message(curator, fields, message):
    assert message in curator.send(IMPORT, list="unlimited.en", **fields).text


@pytest.mark.parametrize("suffix", ["txt", "csv", "xlsx"])
def test_an_export_imports_again_unchanged(curator, suffix):
    exported = SimpleUploadedFile(f"sk.{suffix}", curator.read(f"{ANSWERS}lists/daily-word.sk.{suffix}").content)
    preview = curator.send(IMPORT, list="daily-word.sk", file=exported).context["preview"]
    assert (preview.added, preview.refused) == ([], [])
    assert [line.word for line in preview.skipped] == sorted(lexicon.answers("daily-word", "sk"))


def test_history_says_who_did_what_and_offers_the_way_back(curator):
    curator.act("retire", word="horse", edition="unlimited")
    words.allow_guesses(None, "en", ["blorp"])
    (change,) = curator.read(HISTORY, q="Horse").context["cl"].result_list
    assert (change.author_name, change.summary) == ("cora", "Retired HORSE from Wordle Unlimited, English")
    assert "Undo this change" in curator.read(f"{HISTORY}{change.pk}/").text
    curator.send(f"{HISTORY}{change.pk}/")
    assert "horse" in lexicon.answers("unlimited", "en")
    assert "Undone by cora" in curator.read(f"{HISTORY}{change.pk}/").text


def test_a_word_of_any_length_up_to_sixteen_can_be_blocked_or_allowed(curator):
    rude = min(word for word in languages()["en"].blocked() if len(word) == 4)
    curator.send(f"{GUESSES}add/", language="en", words=f"cat {'a' * 16}", verdict="block")
    curator.send(f"{GUESSES}add/", language="en", words=rude, verdict="allow")
    assert lexicon.vocabulary("en").blocked ^ languages()["en"].blocked() == {"cat", "a" * 16, rude}
    assert (
        "has 17 letters, not 1 to 16"
        in curator.send(f"{GUESSES}add/", language="en", words="a" * 17, verdict="block").text
    )


def test_meanings_come_in_with_their_words_and_go_with_the_undoing(curator):
    text = f"Slovo;Význam\r\nčučoro;Malý plod\r\nabeceda;Rad písmen\r\nťuťuťu;{'dlhý ' * 50}\r\n"
    original = lexicon.meaning("sk", "abeceda")
    page = curator.send(IMPORT, list="daily-word.sk", file=SimpleUploadedFile("a.csv", text.encode("cp1250"))).text
    assert "has a meaning of over 200 characters" in page
    curator.send(IMPORT, confirmed=confirmation(page))
    assert [lexicon.meaning("sk", word) for word in ("čučoro", "abeceda")] == ["Malý plod", "Rad písmen"]
    curator.send(f"{HISTORY}{Change.objects.get().pk}/")
    assert [lexicon.meaning("sk", word) for word in ("čučoro", "abeceda")] == ["", original]


def test_the_curator_picks_the_columns_and_unticks_lines(curator):
    first = curator.send(IMPORT, list="unlimited.en", text="inlet;fjord\nshape;glyph").context
    page = curator.send(IMPORT, table=first["table"], words_at=1, meanings_at=0).context
    assert page["preview"].meanings == {"fjord": "inlet", "glyph": "shape"}
    sent = {"confirmed": page["confirmed"], "with_ticks": page["with_ticks"]}
    assert "No line was ticked" in curator.send(IMPORT, **sent).text
    curator.send(IMPORT, **sent, ticked=["glyph"])
    assert {edit[2] for edit in Change.objects.get().edits} == {"glyph"}


def test_a_preview_with_more_lines_than_ticks_adds_them_all(curator):
    new = ["zq" + "".join(letters) for letters in product("abcdefghijk", repeat=3)]
    page = curator.send(IMPORT, list="unlimited.en", text="\n".join(new)).context
    curator.send(IMPORT, confirmed=page["confirmed"], with_ticks=page["with_ticks"], ticked=page["with_ticks"].split())
    assert lexicon.answers("unlimited", "en") >= set(new)
