"""Where Debian installs the dictionaries, and which lexicon each language makes of them."""

import importlib
from functools import cache
from pathlib import Path

from wordlists.builder.english.lexicon import EnglishLexicon
from wordlists.builder.english.scowl import read_headwords, read_scowl
from wordlists.builder.english.wordnet import WordNet
from wordlists.builder.hunspell.check import read_dictionary
from wordlists.builder.hunspell.lexicon import HunspellLexicon
from wordlists.builder.lexicon import FullLexicon
from wordlists.builder.recipes import DICTIONARIES, RECIPES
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
    alphabet = frozenset(language.alphabet)
    zipf = read_zipf(language.code)
    if language.code == "en":
        return EnglishLexicon(
            scowl=read_scowl(SCOWL),
            noun_share=open_wordnet().noun_share,
            alphabet=alphabet,
            zipf=zipf,
            webster=read_headwords(WEBSTER),
            wordnet=open_wordnet().lower_case_words(),
        )
    recipe = RECIPES[language.code]
    aff_text, dic_text = read_dictionary(HUNSPELL[language.code])
    return HunspellLexicon(
        aff_text=aff_text,
        dic_text=dic_text,
        alphabet=alphabet,
        is_noun=recipe.is_noun,
        zipf=zipf,
        fold=language.fold,
        min_zipf=recipe.min_zipf,
        skipped_tags=recipe.skipped_tags,
        capitalises_nouns=recipe.capitalises_nouns,
    )


def read_zipf(language: str) -> dict[str, float]:
    """Zipf values, most frequent word first. 3 is once in a million words, 4 ten times that."""
    # Imported late, so that a missing package gets the advice of the version check and tests need none.
    bands: list[list[str]] = importlib.import_module("wordfreq").get_frequency_list(language)
    # Band n holds the words whose frequency is n centibels below 1.
    return {word: (900 - centibels) / 100 for centibels, band in enumerate(bands) for word in sorted(band)}
