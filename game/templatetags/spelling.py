from django import template

from game.words import lexicon

register = template.Library()


@register.filter
def spelled_in(word: str, language: str) -> str:
    """`{{ "ecole"|spelled_in:"fr" }}` is `école`."""
    return lexicon.spelling(language, word)
