import pytest

from game.curation.services import words
from game.models import Puzzle, Report
from game.rules.editions import EDITIONS, UNLIMITED
from game.words import lexicon
from tests.support.boards import Clock, Person
from tests.support.puzzles import answer_of, refusal


@pytest.fixture
def ada(db, time_machine):
    Clock(time_machine)
    return Person("Ada", registered=True)


@pytest.mark.parametrize(("edition", "grids", "rows"), [("double", 2, 7), ("quad", 4, 9), ("octo", 8, 13)])
def test_a_daily_is_won_word_by_word_and_has_figures_of_its_own(ada, edition, grids, rows):
    ada.change(hard=True)
    game = ada.open(edition=edition, mode="daily", language="de")
    assert (game["grids"], game["length"], game["max_guesses"], game["hard"]) == (grids, 5, rows, False)
    first, *rest = answer_of(game).split()
    game = ada.play(game, first)
    assert (game["answer"], game["rows"][0]["marks"].split()[0]) == (None, "ccccc")
    assert [refusal(each)[1] for each in (ada.hint(game, 1), ada.set_hard(game, True))] == ["no_hint", "hard_mode"]
    game = ada.play(game, *rest)
    assert game["rows"][-1]["marks"] == " ".join(["-----"] * (grids - 1) + ["ccccc"])
    assert (game["status"], game["points"], game["stars"], len(game["spelling"].split())) == ("won", 600, 3, grids)
    assert game["share"].splitlines()[2] == "1️⃣ 2️⃣"
    assert [ada.stats(each, "de")["streak"] for each in (edition, "unlimited")] == [1, 0]
    assert ada.board("today", edition=edition, language="de") == [(1, "Ada", 600)]
    assert ada.page(f"/analysis/{game['id']}").text.count(">✓<") == grids
    assert ada.ok(ada.get(f"/api/ghosts/{game['id']}"))["grids"] == grids
    for path in ("", "free/", "archive/", "tips/"):
        ada.page(f"/{edition}/de/{path}")


def test_no_word_is_in_two_of_a_days_games_or_in_free_play(ada):
    games = [ada.open(edition=slug, mode="daily") for slug in EDITIONS] + [ada.open(edition="octo")]
    drawn = [word for game in games for word in answer_of(game).split()]
    assert len(set(drawn)) == len(drawn) == 24


def test_they_follow_unlimiteds_curation_and_a_report_goes_to_its_list(ada):
    game = ada.open(edition="double")
    word, other = answer_of(game).split()
    ada.play(game, word, other)
    ada.ok(ada.post("/api/reports", kind="bad_answer", game=game["id"], word=word))
    assert list(Report.objects.values_list("edition", "word")) == [("unlimited", word)]
    words.retire_answers(None, UNLIMITED, "en", [word])
    assert word not in lexicon.answers("octo", "en")


def test_a_challenge_takes_a_word_for_each_grid(ada):
    assert Puzzle.objects.get(key=ada.challenge("Horse, robot", "double")).answer == "horse robot"
    assert refusal(ada.post("/api/puzzles", edition="double", word="horse horse")) == (422, "invalid")


def test_a_duel_has_three_sets_and_a_group_shows_the_solving_rows(ada):
    ben = Person("Ben").join(group := ada.start_group(game="double en"))
    duel = ada.ok(ada.post("/api/duels", edition="double"))["duel"]
    for person, wasted in [(ada, 0), (ben, 1)]:
        for choice in [{"duel": duel}] * 3 + [{"edition": "double", "mode": "daily"}]:
            game = person.open(**choice)
            person.play(game, *["walks"] * wasted, *answer_of(game).split())
    assert "You win!" in ada.page(f"/duel/{duel}").text
    assert "The row that solved each word: 2, 3" in ada.page(group.path).text
    assert ada.table(group) == [(1, "Ada", 2), (2, "Ben", 3)]


def test_a_word_can_be_checked_before_it_is_played(ada):
    assert [ada.ok(ada.get(f"/api/words/{word}"))["accepted"] for word in ("Horse", "hxrse")] == [True, False]
