from benchmarks import ratings as simulation
from game.rules.ratings import BOT_CEILING, Rival, Strength, after_match, bot_strength, levels_against


def person(place, mu=1500):
    return Rival(mu, 100, place, bot=False)


def after(own, place, rivals):
    return after_match(own, place, rivals, words=3).rating


def test_a_better_place_and_stronger_rivals_give_more():
    first, second, third = (after(Strength(), own, [person(p) for p in {1, 2, 3} - {own}]) for own in (1, 2, 3))
    assert first > second == 1500 > third
    assert after(Strength(), 1, [person(2, mu=1900), person(3)]) > first


def test_bots_lift_nobody_past_their_ceiling_but_can_still_take_points():
    assert simulation.farmer(300).rating == BOT_CEILING
    strong, bot = Strength(1900, 80), Rival(*bot_strength("hard"), 2, bot=True)
    assert after(strong, 1, [bot]) == 1900 > after(strong, 3, [bot])
    assert after(strong, 1, [bot, person(3)]) > 1900


def test_bots_are_of_the_levels_nearest_the_racers_and_a_newcomer_meets_an_easy_one():
    assert levels_against([1200], 2, with_easy=False) == ["easy", "medium"]
    assert levels_against([1500, 1900], 2, with_easy=False) == ["hard", "medium"]
    assert levels_against([1900], 2, with_easy=True) == ["easy", "hard"]


def test_ratings_find_true_strength_and_no_farmer_of_bots_is_on_top(monkeypatch):
    """The benchmark plays real games. Here a place is strength and luck, which is far quicker."""

    def race(arena, skills):
        form = [skill + arena.chance.gauss(0, 0.4) for skill in skills]
        return [1 + sum(other > own for other in form) for own in form]

    monkeypatch.setattr(simulation.Arena, "race", race)
    monkeypatch.setattr(simulation, "player_of", float)
    strengths = simulation.Arena(1).among_people(200, 30)
    assert simulation.rank_correlation(strengths) >= 0.9
    assert max(each.rating for each in strengths) > simulation.farmer(1000).rating


def test_the_careful_player_wins_three_matches_in_four():
    assert simulation.Arena(1).win_rate([simulation.CAREFUL], [simulation.CARELESS], 60) >= 0.75
