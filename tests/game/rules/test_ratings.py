from random import Random

from benchmarks import ratings as simulation
from game.rules.ratings import BOT_CEILING, Rival, Strength, after_match, bot_strength, nearest_level


def person(place, mu=1500):
    return Rival(mu, 100, place, bot=False)


def test_a_better_place_and_stronger_rivals_give_more():
    first, second, third = (after_match(Strength(), own, [person(p) for p in {1, 2, 3} - {own}]) for own in (1, 2, 3))
    assert first.rating > second.rating == 1500 > third.rating
    assert after_match(Strength(), 1, [person(2, mu=1900), person(3)]).rating > first.rating


def test_bots_lift_nobody_past_their_ceiling_but_can_still_take_points():
    assert simulation.farmer(300).rating == BOT_CEILING
    strong, bot = Strength(1900, 80), Rival(*bot_strength("hard"), 2, bot=True)
    assert after_match(strong, 1, [bot]).rating == 1900 > after_match(strong, 3, [bot]).rating
    assert after_match(strong, 1, [bot, person(3)]).rating > 1900


def test_bots_are_chosen_near_the_racers():
    assert [nearest_level(each) for each in ([1200], [1500], [1500, 1900])] == ["easy", "medium", "hard"]


def test_ratings_find_true_strength_and_no_farmer_of_bots_is_on_top(monkeypatch):
    """The benchmark plays real games. Here a place is strength and luck, which is far quicker."""

    def race(skills, words, chance):
        form = [skill + chance.gauss(0, 0.4) for skill in skills]
        return [1 + sum(other > own for other in form) for own in form]

    monkeypatch.setattr(simulation, "race", race)
    monkeypatch.setattr(simulation, "player_of", float)
    strengths = simulation.simulate(200, 30, None, Random(1))
    assert simulation.rank_correlation(strengths) >= 0.9
    assert max(each.rating for each in strengths) > simulation.farmer(1000).rating
