import pytest

from game.duels.services import MOST_UNANSWERED, settle_expired
from game.models import Duel
from tests.support.accounts import delete_account, download, sign_in, sign_out, sign_up
from tests.support.boards import LOSS, Clock, Person
from tests.support.puzzles import answer_of, refusal


@pytest.fixture
def clock(db, time_machine):
    return Clock(time_machine)


@pytest.fixture
def ada(clock):
    return Person("Ada", zone="America/Los_Angeles")


@pytest.fixture
def ben(clock):
    return Person("Ben", zone="Europe/Prague")


def new_duel(maker, **choice):
    return maker.ok(maker.post("/api/duels", **(choice or {"edition": "unlimited"})))["duel"]


def play(person, duel, *guesses):
    return [person.finish(person.open(duel=duel), each) for each in guesses]


def read(person, duel):
    return person.ok(person.get(f"/api/duels/{duel}"))


def played_out(ada, ben, duel=None):
    """Ada wins."""
    duel = duel or new_duel(ada)
    play(ada, duel, 1, 1, 1)
    play(ben, duel, 2, 1, 1)
    return duel


def test_both_get_the_same_three_words_and_fewer_guesses_in_all_wins(ada, ben):
    duel = new_duel(ada)
    hers = play(ada, duel, 1, LOSS, 3)
    assert (read(ada, duel)["rival"], refusal(ada.post("/api/games", duel=duel))[1]) == (None, "finished")
    his = play(ben, duel, 4, 3, 3)
    assert [game["answer"] for game in hers] == [game["answer"] for game in his]
    assert len({game["answer"] for game in his}) == 3
    shown = read(ben, duel)
    assert (shown["over"], shown["result"], shown["you"]["guesses"], shown["rival"]["guesses"]) == (True, "won", 10, 11)
    assert (read(ada, duel)["result"], read(ada, duel)["score"]) == ("lost", {"won": 0, "lost": 1, "drawn": 0})
    assert "Ben" in ada.page("/stats/").text


def test_equal_totals_draw(ada, ben):
    duel = new_duel(ada)
    play(ada, duel, 1, 2, 3)
    play(ben, duel, 3, 2, 1)
    assert read(ada, duel)["result"] == read(ben, duel)["result"] == "drawn"


def test_the_rivals_marks_come_row_for_row_and_the_letters_after_the_word(ada, ben):
    duel = new_duel(ada)
    play(ada, duel, 3, 2, 2)
    game = ben.begin(ben.open(duel=duel))
    first, *later = read(ben, duel)["rival"]["games"]
    assert ([row["word"] for row in first["rows"]], first["status"]) == ([None], "playing")
    assert [each["rows"] for each in later] == [[], []]
    assert answer_of(game).upper() not in ben.page(f"/duel/{duel}").text
    ben.finish(game, 2)
    assert read(ben, duel)["rival"]["games"][0]["rows"][-1]["word"] == answer_of(game)


def test_it_has_no_hints_and_is_sealed_to_its_two_players_until_it_is_over(ada, ben):
    duel, third = new_duel(ada), Person("Cy")
    game = ada.open(duel=duel)
    ben.open(duel=duel)
    assert refusal(ada.hint(game, 1))[1] == "room_rules"
    for response in (third.post("/api/games", duel=duel), third.get(f"/api/duels/{duel}")):
        assert refusal(response) == (403, "forbidden")
    assert refusal(third.post("/api/games", puzzle=game["puzzle"])) == (403, "forbidden")
    played_out(ada, ben, duel)
    assert third.open(puzzle=game["puzzle"])["status"] == "playing"


@pytest.mark.parametrize(("adas_words", "result"), [((5, 5, 5), "won"), ((1, 1), None)])
def test_after_seven_days_whoever_has_finished_wins_and_otherwise_it_counts_for_nothing(
    ada, ben, clock, adas_words, result
):
    duel = new_duel(ada)
    play(ada, duel, *adas_words)
    play(ben, duel, 1)
    clock.wait(days=7)
    settle_expired()
    assert Duel.objects.get().outcome
    assert (read(ada, duel)["result"], read(ada, duel)["score"]["won"]) == (result, int(bool(result)))
    assert refusal(ben.post("/api/games", duel=duel))[1] == "finished"


def test_if_both_ask_for_a_rematch_it_is_one_duel_and_leads_the_home_page(ada, ben):
    first = played_out(ada, ben)
    assert "You beat <bdi>Ben</bdi>. It's 1\u2060–\u20600" in ada.page("/").text
    second = new_duel(ben, rematch=first)
    assert "Your move against <bdi>Ben</bdi>, 1\u2060–\u20600" in ada.page("/").text
    assert new_duel(ada, rematch=first) == second
    assert refusal(Person("Cy").post("/api/games", duel=second)) == (403, "forbidden")
    listed = ada.ok(ada.get("/api/duels"))["duels"]
    assert {(each["duel"], each["over"], each["your_move"]) for each in listed} == {
        (second, False, True),
        (first, True, False),
    }


def test_a_result_leaves_the_home_page_once_it_is_seen(ada, ben):
    duel = played_out(ada, ben)
    assert "You win!" in ada.page(f"/duel/{duel}").text
    assert duel not in ada.page("/").text


def test_after_a_declined_duel_only_the_one_who_declined_can_start_another(ada, ben, clock):
    first = played_out(ada, ben)
    clock.wait(minutes=1)
    second = new_duel(ada, rematch=first)
    assert ben.ok(ben.post(f"/api/duels/{second}/decline"))["result"] is None
    assert refusal(ada.post("/api/duels", rematch=first)) == (403, "forbidden")
    assert new_duel(ben, rematch=first) != second


def test_a_begun_duel_cannot_be_declined(ada, ben):
    duel = new_duel(ada)
    ben.begin(ben.open(duel=duel))
    assert refusal(ben.post(f"/api/duels/{duel}/decline")) == (422, "invalid")


def test_an_ended_rivalry_takes_no_rematch_and_open_links_are_limited(ada, ben):
    duel = played_out(ada, ben)
    ben.ok(ben.post(f"/api/duels/{duel}/end-rivalry"))
    assert refusal(ada.post("/api/duels", rematch=duel)) == (403, "forbidden")
    assert "Ada" not in ben.page("/duels/").text
    for _ in range(MOST_UNANSWERED):
        new_duel(ada)
    assert refusal(ada.post("/api/duels", edition="unlimited")) == (429, "too_many")


def test_opening_the_link_takes_nothing_up(ada, ben):
    duel = new_duel(ada)
    assert "wants a duel" in ben.page(f"/duel/{duel}").text
    assert read(ada, duel)["rival"] is None


def test_duels_follow_a_guest_into_an_account_are_exported_and_go_with_it(ada, ben):
    sign_up(ada)
    sign_out(ada)
    duel = played_out(ada, ben)
    sign_in(ada, keep=True)
    assert read(ada, duel)["result"] == "won"
    assert [(each["rival"], each["result"]) for each in download(ada)["duels"]] == [("Ben", "won")]
    delete_account(ada)
    assert (ben.ok(ben.get("/api/duels"))["duels"], ben.stats()["played"]) == ([], 3)
