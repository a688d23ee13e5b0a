import re
from threading import BoundedSemaphore
from uuid import uuid4

import pytest

from game.analysis import solving
from game.models import Game, Puzzle, Round
from game.rules.marks import marks
from game.solver.worker import Worker
from tests.support.finished_races import ended_race
from tests.support.markup import elements
from tests.support.players import LocalPlayer, misses
from tests.support.solving import settled
from wordlists.languages import languages

ANSWERS = languages()["en"].answers("unlimited", 5)


@pytest.fixture
def puzzle(player):
    return player.challenge("watch")


def played(who, puzzle, *words, **choice):
    return who.play(who.open(puzzle=puzzle, **choice), *words)


def analysis(viewer, game):
    return settled(viewer, f"/analysis/{game['id']}")


def steps(page):
    return page.context["review"].steps


def assert_locked(page):
    assert page.status_code == 403
    assert not re.search("watch|crane", page.text, re.IGNORECASE)


def test_a_player_sees_their_finished_game_row_by_row(player, puzzle):
    page = analysis(player, played(player, puzzle, "crane", "match", "watch"))
    left = [word for word in ANSWERS if marks("crane", word) == marks("crane", "watch")]
    assert f"{len(ANSWERS)} before, {len(left)} after" in page.text
    assert page.text.count('class="verdict"') == 3
    assert '<span class="word">batch</span>' in page.text
    assert "shortlist" not in page.text
    assert "no-store" in page["Cache-Control"]


def test_an_unfinished_game_has_no_analysis(player, friend, puzzle):
    game = played(player, puzzle, "crane")
    assert_locked(analysis(player, game))
    played(friend, puzzle, "watch")
    assert analysis(friend, game).status_code == analysis(friend, {"id": uuid4()}).status_code == 404


def test_the_id_from_a_ghost_link_opens_nothing_until_the_puzzle_is_finished(player, friend, puzzle):
    game = played(player, puzzle, "crane", "watch")
    assert_locked(analysis(friend, game))
    own = played(friend, puzzle, "horse")
    assert_locked(analysis(friend, game))
    friend.play(own, "watch")
    assert [step.word for step in steps(analysis(friend, game))] == ["crane", "watch"]


def test_a_duplicate_game_is_still_its_players_own(player, puzzle):
    game = played(player, puzzle, "watch")
    Game.objects.update(duplicate=True)
    assert analysis(player, game).status_code == 200


def test_hints_and_hard_mode_reach_the_solver(friend, puzzle):
    game = played(friend, puzzle, "match", hard=True)
    friend.hint(game, 1)
    page = analysis(friend, friend.play(game, "watch"))
    assert "A hint named the letter W." in page.text
    assert steps(page)[1].before == 1 < steps(page)[1].before_hints
    assert page.context["play"].hard


def test_a_challenge_outside_the_answer_list_says_how_it_was_analysed(player):
    page = analysis(player, played(player, player.challenge("walks"), "crane", "walks"))
    assert steps(page)[0].before == len(languages()["en"].guesses(5))
    assert "one of our usual answers" in page.text
    assert "shortlist" in page.text


def test_a_lost_game_in_slovak_keeps_decimal_commas_out_of_its_pictures(player):
    answer = max(languages()["sk"].answers("daily-word", 5))
    game = played(player, player.challenge(answer, "daily-word", "sk"), *misses(answer, "sk")[:6])
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "sk"
    page = analysis(player, game)
    assert answer.upper() in page.text
    assert {bool(re.fullmatch(r"\d+%", bar["width"])) for bar in elements(page, "rect")} == {True}


def test_a_daily_shows_how_everyone_did_and_starts_from_the_whole_list(player):
    key = player.open(mode="daily")["puzzle"]
    answer = Puzzle.objects.get(key=key).answer
    wrong = misses(answer)
    for words in ([wrong[1], answer], wrong[1:7], [wrong[0]]):
        played(LocalPlayer(), key, *words)
    Game.objects.filter(id=played(LocalPlayer(), key, answer)["id"]).update(shown=True)
    page = analysis(player, played(player, key, wrong[0], wrong[1], answer))
    crowd = page.context["crowd"]
    assert (crowd.wins, crowd.losses, crowd.openings) == ([0, 1, 1, 0, 0, 0], 1, [(wrong[1], 2), (wrong[0], 1)])
    assert "3 players have finished this daily here." in page.text
    assert "The average win took 2.5 guesses." in page.text
    assert [outcome.guesses for outcome in page.context["outcomes"] if outcome.own] == [3]
    assert steps(page)[0].before == len(ANSWERS)


def test_a_request_that_may_not_wait_gets_a_page_that_asks_again(player, puzzle, monkeypatch):
    game = played(player, puzzle, "watch")
    monkeypatch.setattr(solving, "worker", cold := Worker())
    monkeypatch.setattr(solving, "waiting_room", BoundedSemaphore(0))
    pending = player.get(f"/analysis/{game['id']}")
    assert (pending.status_code, pending["Refresh"]) == (202, "2")
    assert analysis(player, game).status_code == 200
    cold.close()


def test_a_full_queue_is_refused(player, puzzle, monkeypatch):
    monkeypatch.setattr(solving, "worker", Worker(queue_length=0))
    assert analysis(player, played(player, puzzle, "watch")).status_code == 503


@pytest.fixture
def race(player, friend, puzzle):
    """Ada and Bo finished. The friend, Cy, was cut off after the best opener, and Di never guessed."""
    return ended_race(
        Cy=played(friend, puzzle, "trace"),
        Ada=played(player, puzzle, "slate", "watch"),
        Di=played(LocalPlayer(), puzzle),
        **{"<i>Bo": played(LocalPlayer(), puzzle, "witch", "watch")},
    )


def racer_path(race, name):
    return f"{race.path}/analysis/{race.entries.get(name=name).racer}"


def test_a_race_charts_everyone_and_names_the_best_and_the_luckiest(player, race):
    page = settled(player, f"{race.path}/analysis")
    lines = {line.racer.entry.name: len(line.points) for line in page.context["chart"].lines}
    assert list(lines.items()) == [("Ada", 3), ("<i>Bo", 3), ("Cy", 2), ("Di", 1)]
    assert [each.entry.name for each in page.context["best"]] == ["Ada"]
    assert [each.entry.name for each in page.context["luckiest"]] == ["<i>Bo"]
    assert "<i>" not in page.text


def test_a_race_never_prints_a_game_id(player, race):
    for path in [f"{race.path}/analysis", *(racer_path(race, entry.name) for entry in race.entries.all())]:
        page = settled(player, path)
        assert page.status_code == 200
        assert not any(str(game.id) in page.text for game in Game.objects.all())


def test_a_race_opens_to_a_cut_off_racer_on_finishing_with_only_the_rows_of_the_round(friend, puzzle, race):
    for viewer in (friend, LocalPlayer()):
        assert_locked(settled(viewer, f"{race.path}/analysis"))
        assert_locked(settled(viewer, racer_path(race, "Ada")))
    played(friend, puzzle, "watch")
    page = settled(friend, racer_path(race, "Cy"))
    assert [step.word for step in steps(page)] == ["trace"]
    assert "The round ended before this game did." in page.text


def test_a_spectator_who_was_shown_the_answer_sees_the_race(race):
    spectator = LocalPlayer()
    spectator.ok(spectator.post(f"/api/results/{race.id}/reveal"))
    assert settled(spectator, f"{race.path}/analysis").status_code == 200


def test_a_live_round_and_an_unknown_racer_are_not_found(player, race):
    assert settled(player, f"{race.path}/analysis/{uuid4()}").status_code == 404
    Round.objects.update(ended_at=None)
    assert player.get(f"{race.path}/analysis").status_code == player.get(racer_path(race, "Ada")).status_code == 404


def test_the_page_explains_a_tie_with_the_solver(player, puzzle):
    page = analysis(player, played(player, puzzle, "match", "patch", "hatch", "catch", "latch", "watch"))
    assert "A tie: on the last row, WATCH and BATCH had the same chance to win." in page.text
