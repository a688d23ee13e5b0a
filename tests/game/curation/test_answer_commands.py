import pytest
from django.core.management import CommandError, call_command

from game.models import Change
from game.words import lexicon

pytestmark = pytest.mark.django_db
LIST = ("--edition", "unlimited", "--language", "en")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("FJORD\nhorse\n\nfjord\n=1+1\nblorp\n\x1b[2Jx\n", encoding="utf-8")
    return path


def test_a_dry_run_says_what_would_become_of_each_line(file, capsys):
    call_command("import_answers", file, *LIST, "--dry-run")
    assert capsys.readouterr().out.splitlines() == [
        "line 1: add fjord",
        "line 2: skip horse, which is already an answer",
        "line 4: skip fjord, which repeats line 1",
        "line 5: refuse =1+1, which has “=”: that is not a letter in English",
        "line 6: add blorp, which is new to the dictionary: check its spelling",
        "line 7: refuse �[2jx, which has “�”: that is not a letter in English",
        "Would add 2, skip 2 and refuse 2. Nothing was changed.",
    ]
    assert not Change.objects.exists()


def test_an_import_is_exported_and_the_export_imports_unchanged(file, capsys):
    before = lexicon.answers("unlimited", "en")
    call_command("import_answers", file, *LIST)
    capsys.readouterr()
    call_command("export_answers", *LIST)
    exported = capsys.readouterr().out
    assert exported.splitlines() == sorted(before | {"fjord", "blorp"})
    file.write_text(exported, encoding="utf-8")
    call_command("import_answers", file, *LIST)
    assert capsys.readouterr().out.endswith(f"Added 0, skipped {len(before) + 2} and refused 0.\n")
    assert Change.objects.get().author_name == "command line"


def test_mistakes_are_named(tmp_path, settings):
    settings.OFFERED_LANGUAGES = ["en"]
    with pytest.raises(CommandError, match=r"Cannot read .*missing\.txt"):
        call_command("import_answers", tmp_path / "missing.txt", *LIST)
    with pytest.raises(CommandError, match="doesn't come in that language"):
        call_command("export_answers", "--edition", "unlimited", "--language", "sk")


def test_an_import_reads_the_encoding_of_its_language_and_keeps_meanings(tmp_path, capsys):
    (file := tmp_path / "slová.csv").write_bytes("Slovo;Význam\r\nčučoro;malý plod\r\n".encode("cp1250"))
    call_command("import_answers", file, "--edition", "daily-word", "--language", "sk")
    assert "Meanings saved: 1." in capsys.readouterr().out
    assert lexicon.meaning("sk", "čučoro") == "malý plod"
