"""The site's colours in an admin's hue. Each keeps the luminance that it has in colours.css, and so every contrast."""

import colorsys
import re
from bisect import bisect_left
from pathlib import Path

from django.contrib.staticfiles import finders

Rgb = tuple[float, float, float]

_ACCENTS = ["accent", "accent-soft", "accent-wash", "on-accent", "stage", "stage-deep", "on-stage-muted"]
_NEUTRALS = ["paper", "surface", "sunken", "ink", "muted", "line", "edge"]
# So that no miss reads as a hit on a green or a yellow site.
_GREYS = ["absent", "on-absent", "absent-marked", "key-face", "key-spent", "on-key-spent"]
# How much of the accent's saturation each token takes.
_SHARES = dict.fromkeys(_ACCENTS, 1.0) | dict.fromkeys(_NEUTRALS, 0.15) | dict.fromkeys(_GREYS, 0.0)
# Up to here a colour has 4.5 to 1 on the darkest of the light backgrounds, and is used as it is.
_LIGHTEST_ACCENT = 0.13
_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_STEPS = 1000


def tokens(accent: str) -> dict[str, str]:
    """The value of each token that changes, as CSS."""
    stock = Path(str(finders.find("game/css/colours.css"))).read_text(encoding="utf-8")
    # A token's first value is its usual one.
    values = dict(reversed(re.findall(r"--([\w-]+): ([^;]+);", stock)))
    hue, _, saturation = colorsys.rgb_to_hls(*_rgb(accent))

    def tinted(value: str, share: float) -> str:
        return _COLOUR.sub(lambda found: _with_luminance(hue, saturation * share, luminance(found[0])), value)

    own = {name: tinted(values[name], share) for name, share in _SHARES.items()}
    readable = luminance(accent) <= _LIGHTEST_ACCENT
    on_light = accent if readable else _with_luminance(hue, saturation, _LIGHTEST_ACCENT)
    return own | {"accent": _COLOUR.sub(on_light, own["accent"], count=1)}


def style_sheet(accent: str) -> str:
    return ":root {\n" + "".join(f"  --{name}: {value};\n" for name, value in tokens(accent).items()) + "}\n"


def dark_surface(accent: str) -> str:
    return str(_COLOUR.findall(tokens(accent)["surface"])[-1])


def luminance(colour: str) -> float:
    """As WCAG defines it."""
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in _rgb(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _with_luminance(hue: float, saturation: float, wanted: float) -> str:
    def colour(step: int) -> str:
        return "#" + bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, step / _STEPS, saturation)).hex()

    return colour(bisect_left(range(_STEPS), wanted, key=lambda step: luminance(colour(step))))


def _rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255
