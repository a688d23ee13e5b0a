import pytest

from game.curation.services import words
from game.curation.services.undoing import undo
from game.models import Change
from game.rules.editions import DAILY_WORD
from tests.support.curating import ANSWERS, HISTORY


@pytest.mark.parametrize(
    ("language", "line", "reason"),
    [
        ("sk", "Vrátené späť: „Vyradené: ABECEDA (Daily Word, Slovenčina)“", "má 3 písmená, nie 5, 6 alebo 7"),
        ("cs", "Vráceno zpět: „Vyřazeno: ABECEDA (Daily Word, Slovenčina)“", "má 3 písmena, ne 5, 6 nebo 7"),
    ],
)
def test_history_and_reasons_are_in_the_language_of_the_reader(curator, language, line, reason):
    retired = words.retire_answers(None, DAILY_WORD, "sk", ["abeceda"])
    curator.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    assert line in curator.send(f"{HISTORY}{retired.pk}/").text
    assert Change.objects.latest("id").summary == "Undid “Retired ABECEDA from Daily Word, Slovenčina”"
    assert reason in curator.send(f"{ANSWERS}add/", list="daily-word.sk", text="kôň").text


def test_a_change_that_has_only_its_english_summary_still_shows(curator):
    old = words.allow_guesses(None, "en", ["blorp"])
    Change.objects.update(facts=None, summary="Allowed 100% of BLORP")
    old.refresh_from_db()
    undo(None, old)
    curator.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "sk"
    assert curator.read(HISTORY).text.count("Allowed 100% of BLORP") == 2
