"""The subcommands. Each prints its findings and returns whether all is well."""

from wordlists.builder.coverage import measure_coverage
from wordlists.builder.english.wordnet import definitions_file
from wordlists.builder.hunspell.check import compare_with_hunspell
from wordlists.builder.lexicon import LENGTHS
from wordlists.builder.lists import make_lists, unreviewed_candidates, with_every_blocked_spelling
from wordlists.builder.output import stale_files, write_files
from wordlists.builder.review import read_review, read_table
from wordlists.builder.sources import HUNSPELL, open_lexicon, open_wordnet, read_zipf
from wordlists.languages import Language


def build(language: Language, *, check_only: bool) -> bool:
    review_folder = language.folder / "review"
    lexicon, review = open_lexicon(language), read_review(review_folder)
    lists = with_every_blocked_spelling(make_lists(lexicon, review, language.fold), lexicon, review, language.fold)
    files = lists.files()
    if language.code == "en":
        answers = {word for kept in lists.answers.values() for word in kept}
        senses = read_table(review_folder / "senses.tsv")
        files["definitions.tsv"] = definitions_file(answers, senses, open_wordnet().glosses)
    stale = stale_files(language.folder, files)
    if not check_only:
        write_files(language.folder, files)
    for path in stale:
        print(f"{language.code}: {path.name} {'differs' if check_only else 'updated'}")
    if not stale:
        print(f"{language.code}: all {len(files)} files are up to date")
    return not (check_only and stale)


def show_candidates(language: Language) -> bool:
    waiting = unreviewed_candidates(open_lexicon(language), read_review(language.folder / "review"))
    for edition, words in waiting.items():
        print(f"{language.code} {edition}: {len(words)} unreviewed", *words)
    return not any(waiting.values())


def show_coverage(language: Language) -> bool:
    zipf = read_zipf(language.code)
    not_words = read_review(language.folder / "review").not_words
    results = {length: measure_coverage(language, length, zipf, not_words) for length in LENGTHS}
    for length, coverage in results.items():
        print(f"{language.code} {length}: {coverage}", *coverage.unexplained)
    return not any(coverage.unexplained for coverage in results.values())


def check_affixes(language: Language) -> bool:
    if language.code not in HUNSPELL:
        return True
    expanded = open_lexicon(language).words()
    result = compare_with_hunspell(
        HUNSPELL[language.code], expanded, read_zipf(language.code), frozenset(language.alphabet)
    )
    print(
        f"{language.code}: of {len(expanded)} forms, hunspell rejects {len(result.invented)}",
        *result.invented,
    )
    print(f"{language.code}: of {result.probes} other strings, it accepts {len(result.missed)}", *result.missed)
    return not (result.invented or result.missed)
