from datetime import timedelta

import pytest
from django.utils import timezone

from game.curation.services import dailies, words
from game.models import Change, Decision, Report
from game.rules.editions import UNLIMITED
from game.words import lexicon
from tests.support.curating import CALENDAR, GUESSES, HISTORY, REPORTS

LIST = f"{CALENDAR}?list=unlimited.en"


@pytest.fixture
def day(db):
    day = timezone.now().date() + timedelta(days=40)
    dailies.pin(None, UNLIMITED, "en", day, "horse")
    return day


def pins():
    return list(Decision.objects.filter(topic="daily").values_list("value", flat=True))


def report_bad_answer(curator):
    report = Report.objects.create(kind="bad_answer", language="en", edition="unlimited", word="horse")
    return curator.send(f"{REPORTS}{report.pk}/settle/", remedy="retire")


DISPLACING = {
    "pin": lambda curator, day: curator.send(LIST, action="pin", day=day, word="apple"),
    "swap": lambda curator, day: curator.send(LIST, action="swap", day=day),
    "retire": lambda curator, day: curator.act("retire", word__in=["horse", "apple"]),
    "block": lambda curator, day: curator.act("block", word="horse"),
    "block a guess": lambda curator, day: curator.send(f"{GUESSES}add/", language="en", words="horse", verdict="block"),
    "settle": lambda curator, day: report_bad_answer(curator),
    "undo": lambda curator, day: curator.send(f"{HISTORY}{Change.objects.get().pk}/"),
}


@pytest.mark.parametrize("attempt", DISPLACING.values(), ids=DISPLACING)
def test_a_pinned_word_is_dropped_only_once_shown_and_agreed_to(curator, day, attempt):
    question = attempt(curator, day)
    assert question.context["displaced"] == [(f"{day.day} {day:%B %Y}", "Wordle Unlimited, English", "horse")]
    assert not list(question.context["messages"])
    assert (pins(), Change.objects.count()) == (["horse"], 1)
    assert "horse" in lexicon.answers("unlimited", "en")
    assert dailies.reveal(UNLIMITED, "en", day) == "horse"

    assert "Review or undo" in curator.agree(question).text
    assert "horse" not in pins()


def test_undoing_an_import_asks_about_a_word_pinned_since(curator, day):
    added = words.add_answers(None, UNLIMITED, "en", ["blorp"])
    dailies.pin(None, UNLIMITED, "en", day + timedelta(days=9), "blorp")
    assert [word for *_, word in curator.send(f"{HISTORY}{added.pk}/").context["displaced"]] == ["blorp"]


def test_a_yes_covers_only_what_was_shown(curator, day):
    question = curator.send(LIST, action="swap", day=day)
    dailies.pin(None, UNLIMITED, "en", day, "apple")
    assert curator.agree(question).context["displaced"][0][2] == "apple"
    assert pins() == ["apple"]


def test_nothing_is_asked_where_no_pin_is_lost_by_surprise(curator, day):
    drawn = day + timedelta(days=9)
    dailies.reveal(UNLIMITED, "en", drawn)
    for fields in ({"action": "swap", "day": drawn}, {"action": "unpin", "day": day}):
        assert "Review or undo" in curator.send(LIST, **fields).text


def test_allowing_a_reported_word_asks_before_it_lifts_a_block(curator):
    words.block_guesses(None, "en", ["fjord"])
    report = Report.objects.create(kind="missing", language="en", word="fjord")
    assert curator.read(REPORTS).context["rows"][0]["blocked"]
    question = curator.send(f"{REPORTS}{report.pk}/settle/", remedy="allow")
    assert "FJORD is blocked. Allowing it lifts the block" in question.text
    assert not lexicon.accepts("en", "fjord")
    assert curator.agree(question).context["rows"] == []
    assert lexicon.accepts("en", "fjord")


def test_allowing_a_typed_word_says_that_it_lifted_a_block(curator):
    words.block_guesses(None, "en", ["fjord"])
    page = curator.send(f"{GUESSES}add/", language="en", words="blorp fjord", verdict="allow")
    assert "That lifted the block on FJORD." in page.text
