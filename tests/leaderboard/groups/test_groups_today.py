from accounts.models import Player
from game.models import Puzzle
from game.rules.editions import UNLIMITED
from leaderboard.groups.today import groups_today
from leaderboard.statistics.results import Variant
from tests.support.boards import LOSS, Person

PATH = "/api/groups/today?edition=unlimited"


def test_each_group_has_its_players_best_first_and_its_open_race(ada, bob, guest):
    family, office = ada.start_group(), ada.start_group("Office", "daily-word sk")
    for member in (bob, guest, cy := Person("Cy"), Person("Di")):
        member.join(family)
    cy.begin(cy.open(mode="daily"))
    bob.daily(LOSS)
    ada.daily(3)
    guest.daily(1)
    room = bob.client.post(f"{family.path}race", {"mode": "free"}).url
    first, second = ada.ok(ada.get(PATH))
    assert [(each["rank"], each["name"], each["you"], each["status"]) for each in first["played"]] == [
        (1, "Gus", False, "won"),
        (2, "Ada", True, "won"),
        (None, "Bob", False, "lost"),
        (None, "Cy", False, "playing"),
    ]
    assert (first["played"][0]["marks"], first["played"][0]["score"]) == (["ccccc"], "1/6")
    assert (first["size"], first["awaited"], first["race"], first["own_game"]) == (5, ["Di"], room, True)
    assert (second["path"].split("?")[0], second["race"], second["own_game"]) == (office.path, None, False)


def test_it_has_no_letters_even_for_a_finisher(ada):
    ada.start_group()
    ada.daily(1)
    [group] = groups_today(ada.row, Variant(UNLIMITED, "en"))
    assert group.played[0].grid.rows == [(None, "ccccc")]
    assert f'"{Puzzle.objects.get().answer}"' not in ada.get(PATH).text


def test_a_visitor_has_no_groups_and_gets_no_row(player):
    assert (player.ok(player.get(PATH)), Player.objects.count()) == ([], 0)
