"""How the review files shape the lists."""

from pathlib import Path

import pytest

from wordlists.builder import BuildError
from wordlists.builder.lists import make_lists, unreviewed_candidates
from wordlists.builder.review import Review, read_review


class TinyLexicon:
    def words(self) -> set[str]:
        return {"apple", "lemon", "melon", "orange", "curse", "curses", "cursed"}

    def inflect(self, entry: str) -> set[str]:
        return {entry, f"{entry}s", f"{entry}d"}

    def candidates(self) -> dict[str, set[str]]:
        return {"daily-word": {"apple", "lemon", "melon"}}


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    for name in ("blocked", "never-answers", "innocent", "extra-words", "not-words"):
        (tmp_path / f"{name}.txt").touch()
    return tmp_path


def test_only_a_kept_candidate_is_an_answer() -> None:
    review = Review(verdicts={"daily-word": {"apple": True, "lemon": False}})
    assert make_lists(TinyLexicon(), review).answers == {"daily-word": {"apple"}}
    assert unreviewed_candidates(TinyLexicon(), review) == {"daily-word": ["melon"]}


def test_a_blocked_word_takes_its_forms_along_except_the_innocent_ones() -> None:
    lists = make_lists(TinyLexicon(), Review(blocked={"curse"}, innocent={"cursed"}))
    assert lists.blocked == {"curse", "curses"}
    assert lists.guesses == {"apple", "lemon", "melon", "orange", "cursed"}


def test_the_second_tier_stays_accepted() -> None:
    lists = make_lists(TinyLexicon(), Review(never_answers={"curse"}))
    assert lists.never_answers == {"curse", "curses", "cursed"}
    assert lists.guesses == TinyLexicon().words()


def test_the_review_adds_and_removes_guesses() -> None:
    guesses = make_lists(TinyLexicon(), Review(extra_words={"emoji"}, not_words={"melon"})).guesses
    assert {"emoji", "emojis"} <= guesses
    assert "melon" not in guesses


@pytest.mark.parametrize(
    ("review", "message"),
    [
        (Review(verdicts={"unlimited": {"curse": True}}, blocked={"curse"}), "blocked tier: curse"),
        (Review(verdicts={"unlimited": {"curse": True}}, never_answers={"curse"}), "blocked tier: curse"),
        (Review(verdicts={"unlimited": {"zzzzz": True}}), "not an accepted guess: zzzzz"),
    ],
)
def test_a_review_that_contradicts_itself_stops_the_build(review: Review, message: str) -> None:
    with pytest.raises(BuildError, match=message):
        make_lists(TinyLexicon(), review)


def test_files_are_split_by_length_and_sorted() -> None:
    review = Review(verdicts={"unlimited": {"melon": True, "apple": True}}, blocked={"curse"})
    assert make_lists(TinyLexicon(), review).files() == {
        "answers-unlimited-5.txt": "apple\nmelon\n",
        "blocked.txt": "curse\ncursed\ncurses\n",
        "guesses-5.txt": "apple\nlemon\nmelon\n",
        "guesses-6.txt": "orange\n",
        "never-answers.txt": "",
    }


def test_review_files_may_have_comments_and_decomposed_accents(folder: Path) -> None:
    (folder / "blocked.txt").write_text("# why\n\nkra\u0301va koza\n", encoding="utf-8")
    (folder / "answers-unlimited.tsv").write_text("apple\tkeep\nharry\tdrop\tname\n", encoding="utf-8")
    assert read_review(folder) == Review(
        verdicts={"unlimited": {"apple": True, "harry": False}}, blocked={"kr\u00e1va", "koza"}
    )


@pytest.mark.parametrize("rows", ["apple\tkepe", "apple\tdrop", "apple", "apple\tkeep\napple\tdrop\tname"])
def test_an_unclear_verdict_stops_the_build(folder: Path, rows: str) -> None:
    (folder / "answers-unlimited.tsv").write_text(rows, encoding="utf-8")
    with pytest.raises(BuildError, match="apple"):
        read_review(folder)


def test_a_missing_review_file_stops_the_build(folder: Path) -> None:
    (folder / "blocked.txt").unlink()
    with pytest.raises(BuildError, match=r"blocked\.txt is missing"):
        read_review(folder)
