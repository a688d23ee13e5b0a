from datetime import UTC, date, datetime

import pytest

from game.curation.services import words
from game.models import Change, Puzzle, Server
from game.rules.editions import UNLIMITED
from tests.support.curating import ANSWERS, CALENDAR, HISTORY
from wordlists.languages import languages

MARCH = f"{CALENDAR}?list=unlimited.en&month=2031-03"


@pytest.fixture(autouse=True)
def _early_march(db, time_machine):
    time_machine.move_to(datetime(2031, 3, 10, 9, tzinfo=UTC))
    Server.objects.update(founded_at=datetime(2031, 1, 1, tzinfo=UTC))


def test_a_daily_is_spoiled_nowhere_until_it_is_over_everywhere(curator, time_machine):
    def spoilers():
        pages = [MARCH, HISTORY, f"{HISTORY}{Change.objects.get().pk}/", f"{HISTORY}?q=", "/admin/"]
        shown = [page for page in pages if "horse" in curator.client.get(page).text.lower()]
        assert not curator.read(HISTORY, q="horse").context["cl"].result_list
        return len(shown), curator.found(used="30"), unused()

    def unused():
        return curator.read(f"{ANSWERS}lists/").context["lists"][0][2][0].unused

    full = unused()
    assert "horse" not in curator.send(MARCH, action="pin", day="2031-03-20", word="HORSE").text.lower()
    assert spoilers() == (0, [], full)
    time_machine.move_to(datetime(2031, 3, 21, 11, 59, tzinfo=UTC))
    assert spoilers() == (0, [], full)
    time_machine.move_to(datetime(2031, 3, 21, 12, 1, tzinfo=UTC))
    assert spoilers() == (2, ["horse"], full - 1)
    assert curator.found(q="horse", used="never") == ["horse"]


def test_a_click_shows_that_day_alone_and_only_once(curator):
    curator.send(MARCH, action="pin", day="2031-03-20", word="horse")
    days = curator.send(MARCH, action="show", day="2031-03-21").context["days"]
    assert [day.word for day in days if day.word] == [Puzzle.objects.get(day="2031-03-21").answer]
    assert not any(day.word for day in curator.read(MARCH).context["days"])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"action": "pin", "day": "2031-03-10", "word": "horse"}, "already begun"),
        ({"action": "pin", "day": "2031-03-20"}, "Type the one word"),
        ({"action": "swap", "day": "soon"}, "valid date"),
        ({"action": "show", "day": "0001-01-01"}, "no hidden word"),
    ],
)
def test_a_bad_request_gets_a_message(curator, fields, message):
    assert message in curator.send(MARCH, **fields).text
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize("month", ["0001-01", "9999-12", "never"])
def test_any_month_gives_a_calendar(curator, month):
    assert 2030 <= curator.read(CALENDAR, month=month).context["month"].year <= 2034


def test_a_list_with_under_sixty_unused_answers_is_warned_of(curator):
    answers = sorted(languages()["en"].answers("unlimited", 5))
    words.retire_answers(None, UNLIMITED, "en", answers[60:])
    assert "unused answers left" not in curator.read("/admin/").text
    Puzzle.objects.create(
        max_guesses=6, key="past", kind="daily", edition="unlimited", language="en", day="2031-03-01", answer=answers[0]
    )
    for page in ("/admin/", ANSWERS, CALENDAR):
        assert "Wordle Unlimited, English, 5 letters: only 59 unused answers left" in curator.read(page).text


def test_pinned_and_drawn_days_are_told_apart(curator):
    curator.send(MARCH, action="pin", day="2031-03-20", word="horse")
    curator.send(MARCH, action="show", day="2031-03-21")
    days = curator.read(MARCH).context["days"][19:22]
    assert [(day.pinned, day.drawn, day.word) for day in days] == [
        (True, False, ""),
        (False, True, ""),
        (False, False, ""),
    ]


def test_a_date_opens_its_day(curator):
    page = curator.read(CALENDAR, list="daily-word.sk", date="2032-07-14")
    assert (page.context["month"], page.context["opened"]) == (date(2032, 7, 1), date(2032, 7, 14))
    assert page.text.count('<details name="day" open>') == 1


def test_the_list_and_month_are_kept_after_a_change_its_undoing_and_a_visit_elsewhere(curator):
    def place(page):
        return page.context["list"], page.context["month"]

    july, kept = f"{CALENDAR}?list=daily-word.sk&month=2032-07", ("daily-word.sk", date(2032, 7, 1))
    assert place(curator.send(july, action="swap", day="2032-07-14")) == kept
    assert place(curator.read(CALENDAR)) == kept
    curator.read(MARCH)
    assert place(curator.agree(curator.send(f"{HISTORY}{Change.objects.get().pk}/"))) == kept
    refused = curator.send(july, action="pin", day="2032-07-14", word="preklep")
    assert place(refused) == kept
    assert refused.text.count('value="preklep"') == 1
