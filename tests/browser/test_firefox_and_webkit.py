"""One solo game and one race in each of the other two engines."""

import pytest

from tests.support.other_browsers import ENTER, Firefox, WebKit, started
from tests.support.players import RemotePlayer

TRANSPARENT = "rgba(0, 0, 0, 0)"


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def engine(request, server, tmp_path_factory):
    with started(request.param, tmp_path_factory.mktemp("browser")) as browser:
        browser.open(server.url)
        browser.evaluate("localStorage['rules-seen-unlimited'] = true")
        yield browser


def marks(engine, selector, count):
    tiles = f"[...document.querySelectorAll('{selector} [data-mark]')]"
    engine.until(f"{tiles}.length === {count}")
    return engine.evaluate(f"{tiles}.map((tile) => tile.dataset.mark).join('')")


def test_a_solo_game(server, engine):
    engine.open(f"{server.url}/p/{RemotePlayer(server).challenge('horse')}")
    engine.visible(".key")
    assert engine.evaluate("document.getElementById('old-browser').hidden")
    engine.type("ro" + ENTER)
    assert engine.visible("#toast") == "Not enough letters"
    engine.type("bot" + ENTER)
    assert marks(engine, "#board", 5) == "pcaaa"
    engine.visible(".key[data-mark]")
    tiles = ['[data-mark="c"]', '[data-mark="p"]', '[data-mark="a"]', ".tile:empty"]
    assert len({engine.style(f"#board {each}", "backgroundColor") for each in tiles} - {TRANSPARENT}) == 4

    for letter in "horse":
        engine.click(f'[data-key="{letter}"]')
    assert engine.visible("#board") == "robothorse"
    engine.click(".key.submit")
    assert engine.visible("#result[open] .row") == "horse"


def test_a_race(server, engine):
    rival = RemotePlayer(server, "Bob")
    code = rival.open_room(puzzle=rival.challenge("horse"))
    bob = rival.join(code)
    engine.open(f"{server.url}/r/{code}")
    engine.click("#door [name=name]")
    engine.evaluate("document.activeElement.select()")
    engine.type("ada" + ENTER)
    bob.until(lambda state: len(state["members"]) == 2)
    bob.send("start", round=1)
    bob.wait_for_start()
    bob.guess("robot", 1)
    assert marks(engine, "#rivals", 5) == "pcaaa"
    engine.until("document.getElementById('countdown').hidden")
    engine.type("horse" + ENTER)
    engine.visible("[data-view=watching]")
    bob.guess("horse", 2)
    table = engine.visible("[data-view=results] #standings table")
    assert table.index("ada") < table.index("Bob")
    bob.close()
