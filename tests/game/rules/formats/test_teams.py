from game.rules.formats.teams import Teams
from tests.support.formats import ranks, result, tally

teams = Teams()


def test_racers_are_dealt_evenly_around_those_who_are_placed():
    assert teams.deal("abcde", {}, 2) == dict(zip("abcde", [1, 2, 1, 2, 1], strict=True))
    assert teams.deal("abcde", {"d": 1, "e": 1}, 3) == dict(zip("abcde", [2, 3, 2, 1, 1], strict=True))


def test_a_team_scores_the_mean_so_a_small_one_can_win():
    results = [result("a d b / c", teams="abc d")]
    assert teams.team_table(tally(teams, *results)) == [(2, 3, 1), (1, 2, 2)]
    assert ranks(teams, *results) == {"d": 1, "a": 2, "b": 2, "c": 2}


def test_points_stay_with_the_team_that_they_were_won_for():
    results = [result("a b c", teams="ab c"), result("a b c", teams="b ac")]
    assert teams.team_table(tally(teams, *results)) == [(1, 4.5, 1), (2, 3, 2)]
    [moved] = [line for line in teams.table(tally(teams, *results)) if line.racer == "a"]
    assert (moved.team, moved.points, moved.wins, moved.former_teams) == (2, 3, 1, ((1, 3, 1),))


def test_a_team_with_no_other_to_race_against_wins_nothing():
    assert teams.winners(tally(teams, result("a b", teams="ab"))) == []
    assert teams.winners(tally(teams, result("a b", teams="a b"))) == ["a"]
