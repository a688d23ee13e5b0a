"""The privacy page is prose, so these stop it from falling behind what is stored."""

from django.apps import apps

from tests.support.accounts import sign_up
from tests.support.closed_sites import PHRASE, give_passphrase

# Before adding to this, see that templates/site/privacy.html covers the new table.
DESCRIBED = {"Game", "Seat", "Rating", "RatingChange", "Report", "Standing", "CarriedOver", "Membership", "Pack"}
DESCRIBED |= {"Puzzle", "Player", "Change", "LogEntry", "EmailAddress", "SocialAccount", "Duel", "EndedRivalry"}
DESCRIBED |= {"Receiver", "DailyReminder", "FinalLine", "MoveCode", "Assignment"}


def test_it_covers_every_table_that_points_at_a_person():
    people = {apps.get_model("accounts.Player"), apps.get_model("auth.User")}
    tables = {each.__name__ for each in apps.get_models() if people & {f.related_model for f in each._meta.fields}}
    assert tables - DESCRIBED == set()


def test_it_names_every_cookie(player, settings):
    settings.PASSPHRASE = PHRASE
    give_passphrase(player)
    player.call("PUT", "/api/me/timezone", {"timezone": "Europe/Prague"})
    sign_up(player)
    page = player.get("/privacy/").text
    assert len(player.client.cookies) >= 5
    assert [name for name in player.client.cookies if f"<code>{name}</code>" not in page] == []
