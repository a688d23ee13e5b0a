from uuid import uuid4

import pytest

from game.models import Room
from game.rounds import services as rounds
from tests.support import seating


@pytest.mark.parametrize("pasted", ["https://a.example/r/{}", "Race me to a word: http://a.example/R/{}/ ", "{}"])
def test_the_code_box_takes_a_pasted_invitation(player, pasted):
    code = player.open_room()
    assert player.client.get("/race/", {"code": pasted.format(code.lower())}).url == f"/r/{code}"


def test_the_code_box_leads_to_the_big_screen_when_asked(player):
    code = player.open_room()
    assert player.client.get("/race/", {"code": code, "screen": "on"}).url == f"/r/{code}/tv"


def test_an_old_invitation_in_the_code_box_is_said_to_have_expired(player):
    assert "This invite has expired" in player.client.get("/race/", {"code": "https://a.example/r/BBBBBB"}).text


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        ("/r/BBBBBB", "This invite has expired"),
        ("/r/BBBBBB/tv", "This invite has expired"),
        ("/results/{id}", "find these results"),
        ("/results/{id:.20}", "find these results"),
        ("/series/{id}", "find this series"),
        ("/ghost/{id}", "This ghost has vanished"),
        ("/ghost/{id:.20}", "This ghost has vanished"),
    ],
)
def test_a_dead_link_says_what_happened_and_offers_a_room(player, path, heading):
    page = player.get(path.format(id=str(uuid4())))
    assert page.status_code == 404
    assert f"{heading}</h1>" in page.text
    assert 'href="/race/">Open your own room' in page.text


def test_a_series_page_lists_its_rounds_and_outlives_its_room(player, friend):
    code = player.open_room()
    seat = seating.sit(player, code, "Ada")
    seating.start(code)
    series = seating.view(player, code)["series"]
    assert "No round has ended yet" in friend.get(series).text
    rounds.stop_round(seat.room_id, seat.id, None)
    results = seating.view(player, code)["results"]
    assert code not in friend.get(series).text
    Room.objects.all().delete()
    page = friend.get(series).text
    assert f'href="{results}"' in page
    assert '<meta property="og:title" content="The series: Wordle Unlimited">' in page


def test_the_big_screens_address_may_be_typed_in_capitals(player):
    code = player.open_room()
    assert player.get(f"/R/{code}/TV/").url == f"/r/{code.lower()}/tv"
