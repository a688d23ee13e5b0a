"""Where Debian installs the dictionaries, and which lexicon each language makes of them."""

from functools import cache
from pathlib import Path

from wordlists.builder.english_lexicon import EnglishLexicon
from wordlists.builder.frequencies import read_zipf
from wordlists.builder.hunspell_lexicon import HunspellLexicon, is_czech_noun, is_slovak_noun
from wordlists.builder.lexicon import FullLexicon
from wordlists.builder.scowl import read_scowl
from wordlists.builder.wordnet import WordNet
from wordlists.languages import Language

LANGUAGE_CODES = ("en", "sk", "cs")
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
HUNSPELL = {"sk": Path("/usr/share/hunspell/sk_SK"), "cs": Path("/usr/share/hunspell/cs_CZ")}


@cache
def open_wordnet() -> WordNet:
    return WordNet(WORDNET)


def open_lexicon(language: Language) -> FullLexicon:
    alphabet = frozenset(language.alphabet)
    zipf = read_zipf(language.code)
    if language.code == "en":
        return EnglishLexicon(
            scowl=read_scowl(SCOWL), noun_share=open_wordnet().noun_share, alphabet=alphabet, zipf=zipf
        )
    return HunspellLexicon(
        aff_text=HUNSPELL[language.code].with_suffix(".aff").read_text(encoding="utf-8"),
        dic_text=HUNSPELL[language.code].with_suffix(".dic").read_text(encoding="utf-8"),
        alphabet=alphabet,
        is_noun={"sk": is_slovak_noun, "cs": is_czech_noun}[language.code],
        zipf=zipf,
    )
