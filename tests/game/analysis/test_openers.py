import io
import unicodedata

import pytest
from django.core.management import CommandError, call_command

from game.solver import bundled
from tests.support.servers import Server
from tests.support.solving import plain_bits
from wordlists.languages import languages

ANSWERS = "kôra\nkura\nhora\nmúka\n"
BEST = "kura 2.0000\nkôra 2.0000\nhora 1.5000\nmúka 1.5000\nxxxx 0.0000\n"


def openers(*arguments):
    call_command("openers", *map(str, arguments), stdout=(printed := io.StringIO()))
    return printed.getvalue()


@pytest.fixture
def with_answers(tmp_path):
    def run(content, *arguments):
        (tmp_path / "answers.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        (tmp_path / "guesses.txt").write_text("xxxx\n")
        return openers("--answers", tmp_path / "answers.txt", "--guesses", tmp_path / "guesses.txt", *arguments)

    return run


@pytest.mark.parametrize(
    "saved",
    [
        ANSWERS,
        "\ufeff" + ANSWERS,
        ANSWERS.replace("\n", "\r\n"),
        ANSWERS.upper(),
        unicodedata.normalize("NFD", ANSWERS),
        ANSWERS.replace("\n", " \n\n\t"),
        ANSWERS + "Kura",
    ],
    ids=["plain", "bom", "crlf", "upper case", "decomposed", "blank lines", "repeats"],
)
def test_files_are_read_as_people_save_them(with_answers, saved):
    assert with_answers(saved) == BEST


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("", "holds no words"),
        ("kura\nhora,múka", "line 2: 'hora,múka' is not one word"),
        ("kura\nho\0a", "line 2: .* is not one word"),
        ("kura\n\nhorse", "line 3: 'horse' has 5 letters, but the first answer has 4"),
        ("horse", "guesses.txt, line 1: 'xxxx' has 4 letters"),
        ("a" * 11, "up to 10 letters"),
        (ANSWERS.encode("cp1250"), "Save it as UTF-8"),
        (ANSWERS.encode("utf-16"), "Save it as UTF-8"),
    ],
)
def test_a_bad_file_is_named_with_what_to_mend(with_answers, saved, message):
    with pytest.raises(CommandError, match=message):
        with_answers(saved)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--top 0", "at least 1"),
        ("--answers a.txt", "together"),
        ("--answers no.txt --guesses no.txt", "no.txt cannot be read"),
        ("--answers a.txt --guesses a.txt --length 5", "Leave them out"),
        ("--edition unlimited --language sk --length 6", "--edition daily-word --language sk --length 5"),
        ("--length 0", "no such list"),
    ],
)
def test_bad_options_are_explained(arguments, message):
    with pytest.raises(CommandError, match=message):
        openers(*arguments.split())


@pytest.mark.parametrize(
    ("arguments", "edition", "language", "length"),
    [
        ("", "unlimited", "en", 5),
        ("--edition daily-word", "daily-word", "en", 5),
        ("--language sk --length 6", "daily-word", "sk", 6),
    ],
)
def test_our_lists_are_the_default(db, arguments, edition, language, length):
    lines = [line.split(" ") for line in openers("--top", 3, *arguments.split()).splitlines()]
    answers = languages()[language].answers(edition, length)
    assert len(lines) == 3
    assert [bits for _, bits in lines] == [f"{plain_bits(word, answers):.4f}" for word, _ in lines]


@pytest.mark.slow
def test_it_runs_before_the_first_start_and_prints_in_any_locale(tmp_path):
    printed = Server(tmp_path, PYTHONIOENCODING="ascii").run("openers", "--language", "sk", "--top", "100")
    assert printed.returncode == 0, printed.stderr
    assert printed.stdout.startswith("{} {:.4f}\n".format(*bundled.stored()["daily-word", "sk", 5].best[0]))
    assert not printed.stdout.isascii()
