"""The kinds of race. Services ask a format, and never test its name."""

from game.rules.formats.classic import Classic
from game.rules.formats.format import Format

FORMATS: dict[str, Format] = {each.name: each for each in (Classic(),)}
