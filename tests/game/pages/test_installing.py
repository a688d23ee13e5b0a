import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.utils import timezone

from game.models import Puzzle, Round
from tests.support.markup import elements

pytestmark = pytest.mark.django_db


def png_size(url):
    image = Path(finders.find(url.partition("/static/")[2])).read_bytes()
    return "{}x{}".format(*struct.unpack_from(">16xII", image))


def preview(response):
    assert response.status_code == 200
    return {tag["property"]: tag["content"] for tag in elements(response, "meta") if "property" in tag}


def test_pages_link_a_manifest_whose_icons_are_as_large_as_it_says(client):
    links = {link["rel"]: link["href"] for link in elements(client.get("/"), "link")}
    manifest = client.get(links["manifest"]).json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert [png_size(icon["src"]) for icon in manifest["icons"]] == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert png_size(links["apple-touch-icon"]) == "180x180"


@pytest.mark.parametrize("path", ["/manifest-xx.json", "/worker-xx.js"])
def test_an_unknown_language_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_the_preview_image_is_at_the_public_address(client, settings):
    assert preview(client.get("/"))["og:image"].startswith("http://testserver/static/")
    settings.PUBLIC_ORIGIN = "https://words.example"
    image = preview(client.get("/"))["og:image"]
    assert image.startswith("https://words.example/static/")
    assert png_size(image) == "1200x630"


def test_shared_links_say_what_they_lead_to_and_spoil_nothing(player):
    key = player.challenge("fjord")
    game = player.play(player.open(puzzle=key), "crumb", "fjord")
    now = timezone.now()
    round = Round.objects.create(number=1, puzzle=Puzzle.objects.get(key=key), starts_at=now, ended_at=now)
    titles = {
        f"/p/{key}": f"Wordle Unlimited #{key}",
        f"/ghost/{game['id']}": "Race a friend's ghost",
        f"/r/{player.open_room(puzzle=key)}": "Join the race",
        round.path: f"Race results: Wordle Unlimited #{key}",
    }
    for path, title in titles.items():
        response = player.client.get(path)
        assert preview(response)["og:title"] == title
        assert preview(response)["og:description"]
        assert not [word for word in ("fjord", "crumb") if word in response.text.lower()]


def test_a_name_in_a_preview_stays_text(player):
    player.ok(player.call("PATCH", "/api/me", {"name": '"><b>&'}))
    game = player.play(player.open(puzzle=player.challenge("fjord")), "fjord")
    assert preview(player.client.get(f"/ghost/{game['id']}"))["og:title"] == 'Race the ghost of "><b>&'


def test_a_browser_keeps_the_scripts_translations_whatever_its_cookies(client):
    response = client.get("/catalogue/de.js", headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response["Cache-Control"]
    assert response["Vary"] == "Accept-Encoding"
