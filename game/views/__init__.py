"""Pages."""

from django.urls import register_converter

from game.pages.lookups import EditionConverter, LanguageConverter

register_converter(EditionConverter, "edition")
register_converter(LanguageConverter, "language")
