import pytest

from accounts.models import Player
from game.models import Puzzle
from game.rules.editions import EDITIONS
from tests.support.accounts import PASSWORD, accepted, download, me, sign_in, sign_up, submit
from tests.support.markup import elements
from tests.support.players import misses

UNCHANGED = {"name": "Ada", "theme": "system", "timezone": "UTC"}
UNCHANGED |= {f"streak-{slug}": "on" for slug, edition in EDITIONS.items() if edition.streak_shown}


def test_looking_at_the_page_and_downloading_store_nothing(player):
    form = player.get("/account/").context["form"]
    assert (form["streak-unlimited"].value(), form["streak-daily-word"].value()) == (True, False)
    assert download(player)["games"] == []
    assert not Player.objects.exists()


def test_settings_follow_an_account_to_another_device(player, friend):
    sign_up(player)
    texts = {"name": "Ľudmila <3", "theme": "dark", "timezone": "Europe/Prague", "language": "en"}
    switches = dict.fromkeys(["hard", "public", "high_contrast", "tile_marks"], True)
    accepted(submit(player, "/account/", **texts, **switches, **{"streak-daily-word": "on"}))
    sign_in(friend)
    assert me(friend) == texts | switches | {"remind_at": None, "reminders_off": []}
    assert download(friend)["player"]["count_streak"] == dict.fromkeys(EDITIONS, False) | {"daily-word": True}
    assert 'value="Ľudmila &lt;3"' in friend.get("/account/").text


def old_tab(player):
    """What the account page would send if it were saved untouched."""
    page = player.get("/account/")
    inputs = [each for each in elements(page, "input") if each.get("name", "").startswith("initial-")]
    shown = {field.name: field.value() for field in page.context["form"] if field.name != "timezone"}
    return {each["name"]: each.get("value", "") for each in inputs} | {name: on for name, on in shown.items() if on}


def test_an_old_tab_saves_only_what_was_changed_in_it(player):
    sign_up(player, public="on")
    form = old_tab(player)
    since = {"public": False, "theme": "dark", "name": "Ida", "language": "en", "timezone": "Asia/Tokyo"}
    player.ok(player.call("PATCH", "/api/me", since))
    player.ok(player.call("PATCH", "/api/stats", {"edition": "unlimited", "count_streak": False}))
    accepted(submit(player, "/account/", **form, hard="on"))
    assert (since | {"hard": True}).items() <= me(player).items()
    assert download(player)["player"]["count_streak"] == {"unlimited": False}


def test_the_page_can_switch_a_setting_off(player):
    sign_up(player, public="on")
    form = old_tab(player)
    del form["public"]
    accepted(submit(player, "/account/", **form))
    assert me(player)["public"] is False


def test_a_guest_saves_settings_without_a_name(player):
    accepted(submit(player, "/account/", **UNCHANGED | {"name": "", "hard": "on"}))
    assert player.open()["hard"]
    assert download(player)["player"]["count_streak"] == {}


@pytest.mark.parametrize(
    ("field", "value"),
    [("name", ""), ("name", "a\u202eb"), ("name", "\0"), ("theme", "pink"), ("timezone", "../x"), ("language", "xx")],
)
def test_a_bad_setting_is_named_and_changes_nothing(player, field, value):
    sign_up(player)
    before = me(player)
    response = submit(player, "/account/", **UNCHANGED | {"hard": "on", field: value})
    assert list(response.context["form"].errors) == [field]
    assert me(player) == before


@pytest.mark.parametrize("path", ["/account/email/", "/account/delete/", "/account/keep/"])
def test_a_guest_is_sent_to_sign_in(player, path):
    assert accepted(submit(player, path, password=PASSWORD)) == f"/accounts/login/?next={path}"


def test_the_download_has_ones_own_games_and_no_unfinished_answer(player, friend):
    sign_up(player, email="ada@example.com")
    friend.open(mode="daily")
    won, going = player.open(mode="daily"), player.open()
    solved, secret = (Puzzle.objects.get(key=game["puzzle"]).answer for game in (won, going))
    player.play(won, solved)
    player.play(going, misses(secret)[0])
    response = player.get("/account/data.json")
    data = response.json()
    assert response.headers["Content-Disposition"] == 'attachment; filename="wordrace.json"'
    assert set(data["account"]) == {"username", "email", "date_joined", "last_login"}
    assert [(game["id"], game["answer"], game["rows"][0]["word"]) for game in data["games"]] == [
        (won["id"], solved, solved),
        (going["id"], None, misses(secret)[0]),
    ]
