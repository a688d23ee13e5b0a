import pytest

from accounts.data.merging import belongings, merge

FIGURES = {"played": 100, "won": 90, "streak": 7, "best_streak": 20, "in_3": 40, "in_4": 50}


def carry(person, query="", **fields):
    return person.client.post(f"/stats/carry-over/{query}", FIGURES | fields)


def test_carried_figures_show_in_own_statistics_and_on_no_board(ada, clock):
    group = ada.start_group()
    assert carry(ada).status_code == 302
    ada.daily(3)
    stats = ada.stats()
    assert [stats[name] for name in ("played", "won", "streak", "best_streak", "points")] == [101, 91, 8, 20, 400]
    assert stats["distribution"] == [0, 0, 41, 50, 0, 0]
    assert ada.stats("daily-word")["played"] == 0
    assert ada.board("streaks") == ada.board("streaks", f"{group.path}boards/") == [(1, "Ada", 1)]
    assert ada.board("all-time") == [(1, "Ada", 400)]


def test_a_carried_streak_can_become_the_best_and_stays_so(guest, clock):
    carry(guest, best_streak="")
    guest.daily(1)
    clock.wait(days=2)
    assert (guest.stats()["streak"], guest.stats()["best_streak"]) == (0, 8)


def test_typing_again_replaces_the_figures_and_revives_no_streak(guest, clock):
    carry(guest)
    clock.wait(days=5)
    assert guest.page("/stats/carry-over/").context["form"]["in_4"].value() == 50
    carry(guest, played=120)
    assert (guest.stats()["played"], guest.stats()["streak"]) == (120, 0)
    guest.client.post("/stats/carry-over/", {"remove": ""})
    assert guest.stats()["played"] == 0


@pytest.mark.parametrize(
    "wrong",
    [
        {"won": 101},
        {"streak": 21},
        {"best_streak": 91},
        {"in_1": 1},
        {"played": -1},
        {"played": ""},
        {"played": "9" * 5000},
        {"in_2": "\0"},
        {"won": "nan"},
    ],
)
def test_impossible_figures_are_refused_and_change_nothing(guest, wrong):
    carry(guest, played=99)
    response = carry(guest, **wrong)
    assert (response.status_code, "errorlist" in response.text, guest.stats()["played"]) == (422, True, 99)


def test_a_merge_brings_the_guests_figures_unless_the_account_has_its_own(ada, guest):
    carry(ada, played=111)
    carry(guest, played=222)
    carry(guest, "?edition=daily-word&language=cs", played=333)
    assert belongings(guest.row) == ["Statistics carried over from another game"]
    merge(guest.row, ada.row)
    assert (ada.stats()["played"], ada.stats("daily-word", "cs")["played"]) == (111, 333)
    assert {each["played"] for each in ada.ok(ada.get("/account/data.json"))["carried_over"]} == {111, 333}
