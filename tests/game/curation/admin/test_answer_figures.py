from datetime import timedelta
from itertools import count

from django.utils import timezone

from game.models import Entry, Game, Puzzle, Report, Round
from tests.support.curating import ANSWERS

_keys = count()


def games(word, *statuses, kind="free", edition="unlimited", day=None, sealed=False, **facts):
    puzzle = Puzzle.objects.create(
        max_guesses=6,
        key=f"p{next(_keys)}",
        kind=kind,
        edition=edition,
        language="en",
        answer=word,
        day=day,
        sealed=sealed,
    )
    return [Game.objects.create(puzzle=puzzle, status=status, **facts) for status in statuses]


def complain(word, **facts):
    Report.objects.create(kind="bad_answer", language="en", edition="unlimited", word=word, **facts)


def figures(curator, word):
    (answer,) = curator.read(ANSWERS, q=f"{word} {word}", edition="unlimited").context["cl"].result_list
    return answer.figures.played, answer.figures.solve_rate, answer.figures.reports


def test_an_answer_shows_its_plays_solve_rate_and_reports(curator):
    games("horse", "won", "lost", "playing")
    games("horse", "lost", "lost", kind="challenge")
    games("horse", "won", edition="daily-word")
    complain("horse")
    assert figures(curator, "horse") == (4, 0.25, 1)
    assert figures(curator, "apple") == (0, None, 0)
    assert ">25%<" in curator.read(ANSWERS, q="horse").text


def test_runs_bots_live_rounds_and_those_who_knew_the_word_are_not_play(curator):
    games("horse", "won", kind="run")
    games("horse", "won", shown=True)
    games("horse", "won", sealed=True)
    bot, person = games("horse", "won", "lost")
    round = Round.objects.create(number=1, puzzle=bot.puzzle, starts_at=timezone.now())
    Entry.objects.create(round=round, racer=bot.id, game=bot, bot="easy")
    Entry.objects.create(round=round, racer=person.id, game=person)
    assert figures(curator, "horse") == (1, 0, 0)


def test_a_daily_shows_in_no_figure_until_it_is_over_everywhere(curator, time_machine):
    games("horse", *["lost"] * 5, kind="daily", day=timezone.now().date())
    complain("horse", visible_at=timezone.now() + timedelta(days=1))
    assert figures(curator, "horse") == (0, None, 0)
    assert curator.found(trouble="hard") == curator.found(trouble="reported") == []
    assert "horse" not in curator.found(o="2")
    time_machine.move_to(timezone.now() + timedelta(days=2))
    assert figures(curator, "horse") == (5, 0, 1)


def test_the_worst_answers_can_be_brought_to_the_top(curator):
    games("horse", "won", *["lost"] * 4)
    games("apple", *["won"] * 6)
    games("lemon", "lost")
    complain("lemon")
    assert curator.found(o="2")[:3] == ["apple", "horse", "lemon"]
    assert curator.found(o="3")[:3] == ["lemon", "horse", "apple"]
    assert curator.found(o="4")[0] == "lemon"
    assert (curator.found(trouble="hard"), curator.found(trouble="reported")) == (["horse"], ["lemon"])
