from datetime import UTC, date, datetime

import pytest

from core.refusals import Refusal
from game.curation.services import dailies, words
from game.curation.services.undoing import undo
from game.models import Decision, Puzzle
from game.rules.editions import DAILY_WORD, UNLIMITED
from game.words import lexicon

DAY = date(2031, 3, 20)


@pytest.fixture(autouse=True)
def _ten_days_before(db, time_machine):
    time_machine.move_to(datetime(2031, 3, 10, 9, tzinfo=UTC))


def word_of(day=DAY):
    return dailies.reveal(UNLIMITED, "en", day)


def test_players_get_the_pinned_word_on_its_day(player, time_machine):
    word_of()
    dailies.pin(None, UNLIMITED, "en", DAY, "horse")
    time_machine.move_to(datetime(2031, 3, 20, 12, tzinfo=UTC))
    assert player.play(player.open(mode="daily"), "horse")["status"] == "won"


@pytest.mark.parametrize(
    ("edition", "begins"),
    [(UNLIMITED, datetime(2031, 3, 19, 10, tzinfo=UTC)), (DAILY_WORD, datetime(2031, 3, 19, 23, tzinfo=UTC))],
)
def test_a_day_that_has_begun_anywhere_keeps_its_word(edition, begins, time_machine):
    time_machine.move_to(begins.replace(hour=begins.hour - 1, minute=58), tick=False)
    pinned = dailies.pin(None, edition, "en", DAY, "horse")
    time_machine.move_to(begins)
    for attempt in (
        lambda: dailies.pin(None, edition, "en", DAY, "apple"),
        lambda: dailies.swap(None, edition, "en", DAY),
        lambda: dailies.unpin(None, edition, "en", DAY),
        lambda: undo(None, pinned),
    ):
        with pytest.raises(Refusal) as refused:
            attempt()
        assert "already begun" in refused.value.message
    words.block_guesses(None, "en", ["horse"])
    assert dailies.reveal(edition, "en", DAY) == "horse"


def test_a_swap_gives_another_answer_and_can_be_undone():
    drawn = word_of()
    swapped = dailies.swap(None, UNLIMITED, "en", DAY)
    assert word_of() in lexicon.answers("unlimited", "en") - {drawn}
    undo(None, swapped)
    assert word_of() == drawn


@pytest.mark.parametrize(
    ("edition", "day", "word", "reason"),
    [
        (UNLIMITED, date(2031, 9, 1), "horse", "taken by another daily"),
        (DAILY_WORD, DAY, "horse", "taken by another daily"),
        (DAILY_WORD, date(2031, 3, 21), "horse", "taken by another daily"),
        (UNLIMITED, date(2031, 9, 1), "fjord", "not an active answer"),
        (UNLIMITED, date(9999, 12, 31), "apple", "three years away"),
    ],
)
def test_a_pin_keeps_to_the_rules_of_dailies(edition, day, word, reason):
    dailies.pin(None, UNLIMITED, "en", DAY, "horse")
    with pytest.raises(Refusal) as refused:
        dailies.pin(None, edition, "en", day, word)
    assert reason in refused.value.message
    assert Puzzle.objects.count() == 1


def test_a_retired_word_does_not_stay_as_a_drawn_daily():
    drawn = word_of()
    words.retire_answers(None, UNLIMITED, "en", [drawn])
    assert word_of() != drawn


def test_a_blocked_word_loses_its_pin_and_undoing_brings_both_back():
    dailies.pin(None, UNLIMITED, "en", DAY, "horse")
    blocked = words.block_guesses(None, "en", ["horse"])
    assert word_of() != "horse"
    assert not Decision.objects.filter(topic="daily").exists()
    undo(None, blocked)
    assert word_of() == "horse"


def test_a_word_can_return_after_the_day_of_its_lost_pin_has_begun(time_machine):
    dailies.pin(None, UNLIMITED, "en", DAY, "horse")
    retired = words.retire_answers(None, UNLIMITED, "en", ["horse"])
    drawn = word_of()
    time_machine.move_to(datetime(2031, 3, 20, 12, tzinfo=UTC))
    undo(None, retired)
    assert "horse" in lexicon.answers("unlimited", "en")
    assert word_of() == drawn
