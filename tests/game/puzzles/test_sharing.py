import time_machine

from game.models import Puzzle
from tests.support.players import misses
from tests.support.puzzles import seed


def daily(player, answer, **choice):
    game = player.open(mode="daily", **choice)
    Puzzle.objects.filter(key=game["puzzle"]).update(answer=answer, max_guesses=len(answer) + 1)
    return game


def headline(game):
    return game["share"].splitlines()[0]


@time_machine.travel("2026-10-02 12:00Z")
def test_a_share_text_is_a_headline_the_marks_and_the_link(player):
    game = daily(player, "horse", hard=True)
    player.hint(game, 1)
    assert player.play(game, "pudgy", "robot", "worse", "horse")["share"] == (
        "Wordle Unlimited #d1931 4/6* · 1 hint · 275 pts\n\n"
        "⬜⬜⬜⬜⬜\n🟨🟩⬜⬜⬜\n⬜🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n\n"
        "http://testserver/p/unlimited-en-1931"
    )


@time_machine.travel("2026-10-02 12:00Z")
def test_a_loss(player):
    assert headline(player.play(daily(player, "horse"), *["robot"] * 6)) == "Wordle Unlimited #d1931 X/6 · 0 pts"


def test_a_seed_with_two_hints(player):
    game = player.open(puzzle=seed("horse"))
    player.hint(game, 1)
    player.hint(game, 2)
    expected = f"Wordle Unlimited #{game['puzzle']} 3/6 · 2 hints · 250 pts"
    assert headline(player.play(game, "pudgy", "robot", "horse")) == expected


@time_machine.travel("2026-12-25 12:00Z")
def test_daily_word_names_its_language_and_leaves_out_points(player):
    game = daily(player, "garden", edition="daily-word")
    assert headline(player.play(game, *misses("garden")[:3], "garden")) == "Daily Word #359 4/7"
    game = daily(player, "kapusta", edition="daily-word", language="sk", hard=True)
    player.hint(game, 1)
    assert headline(player.play(game, "kapusta")) == "Daily Word SK #359 1/8* · 1 hint"


def test_the_host_can_change_an_editions_title(player, settings):
    settings.EDITION_TITLES = settings.EDITION_TITLES | {"unlimited": "Five"}
    assert headline(player.play(player.open(puzzle=seed("horse")), "horse")).startswith("Five #")
    page = player.get("/unlimited/")
    assert (page.status_code, "Five" in page.text, "Wordle" in page.text) == (200, True, False)
