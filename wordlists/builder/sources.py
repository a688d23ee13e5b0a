"""Where Debian installs the dictionaries, and which lexicon each language makes of them."""

import importlib
from functools import cache, lru_cache
from pathlib import Path

from wordlists.builder.english.lexicon import EnglishLexicon
from wordlists.builder.english.scowl import read_headwords, read_scowl
from wordlists.builder.english.wordnet import WordNet
from wordlists.builder.hunspell.check import read_dictionary
from wordlists.builder.hunspell.lexicon import HunspellLexicon
from wordlists.builder.lexicon import FullLexicon
from wordlists.builder.recipes import DICTIONARIES, RECIPES
from wordlists.builder.second_source import BothVarieties, WithWordList, ding_words
from wordlists.languages import Language

LANGUAGE_CODES = ("en", *RECIPES)
SCOWL = Path("/usr/share/dict/scowl")
WEBSTER = Path("/usr/share/dictd/gcide.dict.dz")
WORDNET = Path("/usr/share/wordnet")
HUNSPELL = {code: DICTIONARIES / recipe.dictionary for code, recipe in RECIPES.items()}


@cache
def open_wordnet() -> WordNet:
    return WordNet(WORDNET)


def open_lexicon(language: Language) -> FullLexicon:
    zipf = read_zipf(language.code)
    if language.code == "en":
        return EnglishLexicon(
            scowl=read_scowl(SCOWL),
            noun_share=open_wordnet().noun_share,
            alphabet=frozenset(language.alphabet),
            zipf=zipf,
            webster=read_headwords(WEBSTER),
            wordnet=open_wordnet().lower_case_words(),
        )
    main, second = open_hunspell(language, HUNSPELL[language.code]), RECIPES[language.code].second_source
    if second is None:
        return main
    if second.format == "hunspell":
        return BothVarieties(main, open_hunspell(language, Path(second.path)))
    text = Path(second.path).read_text(encoding="utf-8")
    # By line, because the words of a phrase such as `ad hoc` are no words alone.
    listed = ding_words(text) if second.format == "ding" else text.splitlines()
    return WithWordList(main, listed, second.flags, zipf)


def hunspell_dictionaries(code: str) -> list[Path]:
    if code not in RECIPES:
        return []
    second = RECIPES[code].second_source
    return [HUNSPELL[code], *([Path(second.path)] if second and second.format == "hunspell" else [])]


def open_hunspell(language: Language, dictionary: Path) -> HunspellLexicon:
    recipe = RECIPES[language.code]
    aff_text, dic_text = read_dictionary(dictionary)
    return HunspellLexicon(
        aff_text=aff_text,
        dic_text=dic_text,
        alphabet=frozenset(language.alphabet),
        is_noun=recipe.is_noun,
        zipf=read_zipf(language.code),
        fold=language.fold,
        min_zipf=recipe.min_zipf,
        skipped_tags=recipe.skipped_tags,
        capitalises_nouns=recipe.capitalises_nouns,
    )


@lru_cache(maxsize=1)
def read_zipf(language: str) -> dict[str, float]:
    """Zipf values, most frequent word first. 3 is once in a million words, 4 ten times that."""
    # Imported late, so that a missing package gets the advice of the version check and tests need none.
    bands: list[list[str]] = importlib.import_module("wordfreq").get_frequency_list(language)
    # Band n holds the words whose frequency is n centibels below 1.
    return {word: (900 - centibels) / 100 for centibels, band in enumerate(bands) for word in sorted(band)}
