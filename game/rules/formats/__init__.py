"""The kinds of race. Services ask a format, and never test its name."""

from game.rules.formats.classic import Classic
from game.rules.formats.format import Format
from game.rules.formats.knockout import Knockout
from game.rules.formats.sprint import Sprint
from game.rules.formats.teams import Teams
from game.rules.formats.trio import Trio

FORMATS: dict[str, Format] = {each.name: each for each in (Classic(), Trio(), Sprint(), Knockout(), Teams())}
