"""Builds the committed word lists from open dictionaries and the review files. See docs/words.md."""


class BuildError(Exception):
    """The lists cannot be built. The message says what to mend."""
