from tests.support.puzzles import refusal, seed


def test_hard_mode_says_which_rule_a_guess_breaks(player):
    game = player.play(player.open(puzzle=seed("crane"), hard=True), "artsy")
    for word, message in [("moist", "2nd letter must be R"), ("price", "Guess must contain A")]:
        assert player.guess(game, word, 2).json() == {"code": "hard_mode", "message": message}
    assert player.play(game, "crane")["points"] == 550


def test_hard_mode_can_be_turned_on_only_before_the_first_guess(player):
    game = player.open(puzzle=seed("crane"))
    player.hint(game, 1)
    assert player.set_hard(game, True).json()["hard"]
    player.play(game, "artsy")
    assert player.set_hard(game, True).status_code == 200
    assert not player.set_hard(game, False).json()["hard"]
    assert refusal(player.set_hard(game, True)) == (422, "hard_mode")


def test_a_game_with_hard_mode_turned_off_scores_as_a_normal_one(player):
    game = player.play(player.open(puzzle=seed("crane"), hard=True), "artsy")
    player.set_hard(game, False)
    assert player.play(game, "moist", "crane")["points"] == 400


def test_the_choice_is_remembered_and_applies_to_new_games_only(player):
    first = player.open(puzzle=seed("crane"))
    assert not player.open(puzzle=first["puzzle"], hard=True)["hard"]
    player.set_hard(first, True)
    assert player.open(puzzle=seed("horse"))["hard"]


def test_hints_bind_nothing_in_hard_mode(player):
    game = player.open(puzzle=seed("crane"), hard=True)
    player.hint(game, 1)
    player.hint(game, 2)
    assert player.guess(game, "moist", 1).status_code == 200


def test_hints_are_stored_and_a_repeat_gives_no_fresh_one(player):
    game = player.open(puzzle=seed("crane"))
    assert refusal(player.hint(game, 2)) == (422, "no_hint")
    assert player.hint(game, 1).json() == player.hint(game, 1).json()
    letter, spot = player.hint(game, 2).json()["hints"]
    assert letter["letter"] in "crane"
    assert letter["position"] is None
    assert "crane"[spot["position"] - 1] == spot["letter"]
    assert refusal(player.hint(game, 3)) == (422, "no_hint")
    won = player.play(game, "crane")
    assert (won["hints"], won["points"], won["stars"]) == ([letter, spot], 450, 1)
    assert player.hint(game, 2).json() == won


def test_a_hint_with_nothing_to_tell_costs_nothing(player):
    game = player.play(player.open(puzzle=seed("horse")), "worse", "hotly")
    assert refusal(player.hint(game, 1)) == (422, "no_hint")
    assert refusal(player.hint(player.play(game, "horse"), 1)) == (422, "finished")
    assert player.reload(game)["points"] == 400


def test_the_setting_reaches_a_daily_that_was_opened_and_not_begun(player):
    player.open(mode="daily")
    player.call("PATCH", "/api/me", {"hard": True})
    game = player.open(mode="daily")
    assert game["hard"]
    player.hint(game, 1)
    player.call("PATCH", "/api/me", {"hard": False})
    assert player.open(mode="daily")["hard"]
