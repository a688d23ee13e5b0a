import unicodedata

from wordlists.languages import Language


def normalise(typed: str, language: Language | None = None) -> str:
    """The one form in which a language's words are stored and compared. With no language, every accent stays."""
    word = unicodedata.normalize("NFC", typed.strip().lower())
    return language.fold(word) if language else word
