"""The bots. Each is the same rival every time."""

from typing import NamedTuple

from game.rules.bots import LEVELS, Level


class Bot(NamedTuple):
    # It reads the same in every language.
    name: str
    face: str
    level: str
    # Its thinking time, as a share of its level's.
    tempo: float

    def way_of_playing(self) -> Level:
        usual = LEVELS[self.level]
        return usual._replace(pace=usual.pace * self.tempo, taste=self.name)


CAST = [
    Bot("Kiwi", "🥝", "easy", 0.8),
    Bot("Zippy", "🐇", "easy", 0.7),
    Bot("Pluto", "🐶", "easy", 1.15),
    Bot("Gizmo", "🐢", "easy", 1.3),
    Bot("Pixel", "👾", "medium", 0.9),
    Bot("Tango", "🦊", "medium", 0.75),
    Bot("Echo", "🦜", "medium", 1.1),
    Bot("Orbit", "🐙", "medium", 1.25),
    Bot("Turbo", "🐆", "hard", 0.7),
    Bot("Neon", "🦈", "hard", 0.9),
    Bot("Nova", "🦅", "hard", 1.1),
    Bot("Vega", "🦉", "hard", 1.35),
]


def bot_named(name: str, level: str) -> Bot:
    """A name may have a number after it. One that is not in the cast plays as its level does."""
    found = (bot for bot in CAST if (bot.name, bot.level) == (name.partition(" ")[0], level))
    return next(found, Bot(name, "🤖", level, 1))
