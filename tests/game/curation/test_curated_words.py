import pytest

from core.refusals import Refusal
from game.curation.services import words
from game.curation.services.undoing import undo
from game.models import Answer, Change, Puzzle
from game.rules.editions import DAILY_WORD, UNLIMITED
from game.words import lexicon
from tests.support.players import misses
from wordlists.languages import languages

pytestmark = pytest.mark.django_db
RUDE = min(word for word in languages()["en"].blocked() if len(word) == 5)


def state(word, edition="unlimited"):
    return Answer.objects.get(word=word, edition=edition, language="en").state


def refusal(act, *arguments):
    with pytest.raises(Refusal) as refused:
        act(None, *arguments)
    return refused.value.message


def test_an_added_answer_is_an_accepted_guess_even_once_retired():
    words.add_answers(None, UNLIMITED, "en", ["blorp"])
    assert "blorp" in lexicon.answers("unlimited", "en") - lexicon.answers("daily-word", "en")
    assert lexicon.accepts("en", "blorp")
    words.retire_answers(None, UNLIMITED, "en", ["blorp"])
    assert "blorp" not in lexicon.answers("unlimited", "en")
    assert lexicon.accepts("en", "blorp")


def test_retiring_and_restoring_touch_one_edition():
    words.retire_answers(None, UNLIMITED, "en", ["horse"])
    assert (state("horse"), state("horse", "daily-word")) == ("retired", "active")
    words.restore_answers(None, UNLIMITED, "en", ["horse"])
    assert state("horse") == "active"


def test_blocking_takes_a_word_from_every_edition_until_it_is_allowed():
    words.block_guesses(None, "en", ["horse"])
    assert not lexicon.accepts("en", "horse")
    assert "horse" not in lexicon.answers("unlimited", "en") | lexicon.answers("daily-word", "en")
    assert (state("horse"), state("horse", "daily-word")) == ("blocked", "blocked")
    assert "is blocked" in refusal(words.restore_answers, UNLIMITED, "en", ["horse"])
    words.allow_guesses(None, "en", ["horse"])
    assert state("horse") == "active"


@pytest.mark.parametrize(
    ("word", "reason"),
    [("horses", "has 6 letters, not 5"), ("kôrka", "has “ô”"), (RUDE, "is blocked"), ("death", "blocked as an answer")],
)
def test_one_bad_word_stops_the_whole_addition(word, reason):
    assert reason in refusal(words.add_answers, UNLIMITED, "en", ["blorp", word])
    assert not lexicon.accepts("en", "blorp")
    assert not Change.objects.exists()


def test_a_curator_can_overrule_a_bundled_block():
    words.allow_guesses(None, "en", ["death", RUDE])
    words.add_answers(None, UNLIMITED, "en", ["death"])
    assert state("death") == "active"
    assert lexicon.accepts("en", RUDE)
    words.reset_guesses(None, "en", [RUDE])
    assert not lexicon.accepts("en", RUDE)


def test_no_length_of_a_list_can_be_emptied_by_retiring_blocking_or_undoing():
    sixes = languages()["sk"].answers("daily-word", 6)
    assert "no answer of 6 letters" in refusal(words.retire_answers, DAILY_WORD, "sk", sixes)
    added = words.add_answers(None, DAILY_WORD, "sk", ["čučoro"])
    words.retire_answers(None, DAILY_WORD, "sk", sixes)
    assert "no answer of 6 letters" in refusal(words.block_guesses, "sk", ["čučoro"])
    assert "no answer of 6 letters" in refusal(undo, added)
    assert [word for word in lexicon.answers("daily-word", "sk") if len(word) == 6] == ["čučoro"]


@pytest.mark.parametrize("mode", ["daily", "free"])
def test_curation_never_rewrites_play(player, friend, mode):
    game = player.open(mode=mode)
    answer = Puzzle.objects.get(key=game["puzzle"]).answer
    game = player.play(game, misses(answer)[0])
    words.add_answers(None, UNLIMITED, "en", ["blorp"])
    words.retire_answers(None, UNLIMITED, "en", [answer])
    words.block_guesses(None, "en", [answer, misses(answer)[0]])

    assert player.reload(game) == game
    won = player.play(game, answer)
    assert (won["status"], won["answer"]) == ("won", answer)
    assert friend.play(friend.open(puzzle=game["puzzle"]), answer)["status"] == "won"
    words.allow_guesses(None, "en", [answer])
    assert player.reload(game) == won


def test_free_play_draws_only_active_answers(player):
    player.open(mode="daily")
    words.add_answers(None, UNLIMITED, "en", ["blorp"])
    words.retire_answers(None, UNLIMITED, "en", languages()["en"].answers("unlimited", 5))
    assert player.play(player.open(), "blorp")["status"] == "won"


def test_undoing_puts_back_exactly_what_was_there_and_can_itself_be_undone():
    words.retire_answers(None, UNLIMITED, "en", ["horse"])
    undone = undo(None, words.add_answers(None, UNLIMITED, "en", ["blorp", "horse"]))
    assert state("horse") == "retired"
    assert not lexicon.accepts("en", "blorp")
    assert not Answer.objects.filter(word="blorp").exists()
    undo(None, undone)
    assert (state("horse"), state("blorp")) == ("active", "active")


def test_undoing_never_overwrites_a_later_change():
    first = words.define(None, "en", "horse", "a steed")
    second = words.define(None, "en", "horse", "a mount")
    assert "changed again since" in refusal(undo, first)
    undo(None, second)
    assert "undone already" in refusal(undo, second)
    undo(None, first)
    assert lexicon.meaning("en", "horse") == languages()["en"].definitions()["horse"]
