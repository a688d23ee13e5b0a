"""The subcommands. Each prints its findings and returns whether all is well."""

from pathlib import Path

from wordlists.builder.coverage import measure_coverage
from wordlists.builder.english.wordnet import definitions_file
from wordlists.builder.headwords import headwords_in_use, read_freedict
from wordlists.builder.hunspell.check import compare_with_hunspell
from wordlists.builder.lexicon import LENGTHS
from wordlists.builder.lists import make_lists, unreviewed_candidates, with_every_blocked_spelling
from wordlists.builder.output import stale_files, write_files
from wordlists.builder.recipes import RECIPES
from wordlists.builder.review import read_review, read_table
from wordlists.builder.sources import hunspell_dictionaries, open_hunspell, open_lexicon, open_wordnet, read_zipf
from wordlists.languages import Language


def build(language: Language, *, check_only: bool) -> bool:
    review_folder = language.folder / "review"
    lexicon, review = open_lexicon(language), read_review(review_folder)
    lists = make_lists(lexicon, review, language.fold, read_zipf(language.code))
    files = with_every_blocked_spelling(lists, lexicon, review, language.fold).files()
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


def show_headwords(language: Language) -> bool:
    """Names no word, so that nobody mends the lists with the sample."""
    if (recipe := RECIPES.get(language.code)) and recipe.measured_by:
        text, zipf = read_freedict(recipe.measured_by), read_zipf(language.code)
        sample = headwords_in_use(text, language, zipf, capitalises_nouns=recipe.capitalises_nouns)
        accepted = sum(word in language.guesses(len(word)) for word in sample)
        print(f"{language.code}: {accepted} of {len(sample)} accepted ({accepted / len(sample):.1%})")
    return True


def check_affixes(language: Language) -> bool:
    outcomes = [_check_dictionary(language, dictionary) for dictionary in hunspell_dictionaries(language.code)]
    return all(outcomes)


def _check_dictionary(language: Language, dictionary: Path) -> bool:
    expanded = open_hunspell(language, dictionary).words()
    result = compare_with_hunspell(dictionary, expanded, read_zipf(language.code), frozenset(language.alphabet))
    print(f"{dictionary.name}: of {len(expanded)} forms, hunspell rejects {len(result.invented)}", *result.invented)
    print(f"{dictionary.name}: of {result.probes} other strings, it accepts {len(result.missed)}", *result.missed)
    return not (result.invented or result.missed)
