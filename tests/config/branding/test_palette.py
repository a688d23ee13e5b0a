import re

from hypothesis import example, given, settings, strategies as st

from config.branding.palette import luminance, tokens

BACKGROUNDS = ["paper", "surface", "sunken", "accent-wash"]
TEXT_ON = {"accent": BACKGROUNDS, "ink": BACKGROUNDS, "muted": BACKGROUNDS, "on-accent": ["accent"]}
TEXT_ON |= {"on-stage-muted": ["stage", "stage-deep"], "on-absent": ["absent"]}


def test_luminance_is_wcags():
    assert [round(luminance(each), 3) for each in ("#000000", "#767676", "#ff0000", "#ffffff")] == [0, 0.181, 0.213, 1]


@settings(max_examples=60)
@given(st.binary(min_size=3, max_size=3).map(lambda parts: f"#{parts.hex()}"))
@example("#ffff00")
@example("#ffffff")
@example("#000000")
def test_text_is_readable_in_light_and_dark_whatever_the_accent(accent):
    found = {name: re.findall(r"#\w+", re.sub(r"#fff\b", "#ffffff", value)) for name, value in tokens(accent).items()}
    for theme in (0, -1):
        for text, backgrounds in TEXT_ON.items():
            for background in backgrounds:
                darker, lighter = sorted(luminance(found[name][theme]) + 0.05 for name in (text, background))
                assert lighter / darker >= 4.5, (text, background, theme)


def test_a_readable_accent_is_used_as_it_is():
    assert tokens("#8a1538")["accent"].startswith("var(--light, #8a1538)")
