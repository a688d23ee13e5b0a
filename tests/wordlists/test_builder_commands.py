import dataclasses
from pathlib import Path

import pytest

from wordlists.builder import BuildError, commands
from wordlists.builder.coverage import Coverage, measure_coverage
from wordlists.builder.hunspell.lexicon import HunspellLexicon
from wordlists.builder.versions import DEBIAN_PACKAGES, PYTHON_PACKAGES, require_pinned_versions
from wordlists.languages import Language, languages


@pytest.fixture
def language(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Language:
    """Slovak with a dictionary of three words, one of them blocked."""
    (tmp_path / "review").mkdir()
    for name in ("never-answers", "innocent", "extra-words", "not-words"):
        (tmp_path / "review" / f"{name}.txt").touch()
    (tmp_path / "review" / "blocked.txt").write_text("potvora", encoding="utf-8")
    slovak = dataclasses.replace(languages()["sk"], folder=tmp_path)
    lexicon = HunspellLexicon(
        aff_text="",
        dic_text="3\nkrava\nkaktusy\npotvora",
        alphabet=frozenset(slovak.alphabet),
        is_noun=lambda entry: "po:noun" in entry.tags,
        zipf={},
    )
    monkeypatch.setattr(commands, "open_lexicon", lambda _: lexicon)
    monkeypatch.setattr(commands, "read_zipf", lambda _: {})
    return slovak


def test_check_passes_after_a_build_and_not_before(language: Language) -> None:
    assert not commands.build(language, check_only=True)
    assert not list(language.folder.glob("*.txt"))
    assert commands.build(language, check_only=False)
    assert commands.build(language, check_only=True)


def test_check_names_an_edited_file_and_leaves_it(language: Language, capsys: pytest.CaptureFixture[str]) -> None:
    commands.build(language, check_only=False)
    capsys.readouterr()
    (language.folder / "guesses-5.txt").write_bytes(b"krava\r\n")
    assert not commands.build(language, check_only=True)
    assert capsys.readouterr().out == "sk: guesses-5.txt differs\n"
    assert (language.folder / "guesses-5.txt").read_bytes() == b"krava\r\n"


def test_a_build_removes_a_list_that_no_review_backs(language: Language) -> None:
    (language.folder / "answers-unlimited-5.txt").write_bytes(b"krava\n")
    commands.build(language, check_only=False)
    assert not (language.folder / "answers-unlimited-5.txt").exists()


def test_coverage_sorts_the_most_frequent_words_of_one_length(language: Language) -> None:
    commands.build(language, check_only=False)
    by_frequency = ["a", "kaktusy", "müllers", "potvora", "michael", "podcast", "zriedka"]
    coverage = measure_coverage(language, 7, by_frequency, not_words={"michael"}, size=4)
    assert coverage == Coverage(accepted=1, blocked=1, not_words=1, unexplained=["podcast"])
    assert str(coverage).startswith("1 of 4 accepted (25.0%)")


@pytest.mark.parametrize(("name", "found"), [("scowl", "2019.10.06-1"), ("wordfreq", None)])
def test_another_version_of_a_source_is_refused_by_name(name: str, found: str | None) -> None:
    pinned = DEBIAN_PACKAGES | PYTHON_PACKAGES
    require_pinned_versions(pinned)
    with pytest.raises(BuildError, match=f"{name}: need {pinned[name]}, found {found or 'none'}"):
        require_pinned_versions({**pinned, name: found})
