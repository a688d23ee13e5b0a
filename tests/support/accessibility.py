"""Checks that everyone can use what a page shows."""

import os

import pytest

from tests.support.pages import NARROWEST, PHONE
from tests.support.servers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
EVERY_LOOK = [(scheme, high) for high in (False, True) for scheme in ("light", "dark")]

# Preloading would copy style sheets inline, which the content policy forbids.
# Left to itself, axe passes no verdict on a single letter or on text beside a mark, which is every tile.
_RUN_AXE = """async (runOnly) => {
  for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  const checks = { "color-contrast": { options: { ignoreLength: true, ignorePseudo: true } } };
  const { violations } = await axe.run({ runOnly, checks, preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def violations(page, rules=WCAG):
    """What axe finds on the page as it stands."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe is not installed: run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    return page.evaluate(_RUN_AXE, rules)


def assert_accessible(page, looks=EVERY_LOOK):
    """The page meets WCAG 2.2 AA in each look, and does not scroll sideways. It is left in the last look."""
    found = []
    for scheme, high in looks:
        page.emulate_media(color_scheme=scheme)
        page.evaluate("high => document.documentElement.toggleAttribute('data-high-contrast', high)", high)
        # Looks differ in nothing but colours.
        rules = WCAG if (scheme, high) == looks[0] else ["color-contrast", "link-in-text-block"]
        found += [f"{scheme}{', high contrast' * high}: {each}" for each in violations(page, rules)]
    assert not found, "\n".join([page.url, *found])
    size = page.viewport_size
    # What fits one phone has to fit the narrowest.
    for width in [NARROWEST, size["width"]] if size == PHONE["viewport"] else [size["width"]]:
        page.set_viewport_size(size | {"width": width})
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
