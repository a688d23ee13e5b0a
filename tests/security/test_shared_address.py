"""One pupil must not lock out a school: the limits on requests."""

import pytest

from accounts.identity.visitors import GUEST_COOKIE
from tests.support.accounts import PASSWORD, sign_in, sign_up, submit
from tests.support.players import LocalPlayer
from tests.support.schools import lower, pupil, tally

pytestmark = pytest.mark.django_db


def miss(player):
    return player.get("/r/BBBBBB/qr.svg")


def open_invite(player, code):
    return player.get(f"/r/{code}/qr.svg")


def use_up_misses(settings, *players):
    lower(settings, misses=1)
    assert miss(pupil()).status_code == 404
    assert tally(map(miss, players)) == {429: len(players)}


def test_three_hundred_wrong_codes_stop_only_the_browser_that_tried_them():
    code, prankster = pupil().open_room(), pupil()
    assert tally(miss(prankster) for _ in range(310)) == {404: 30, 429: 280}
    assert open_invite(prankster, code).status_code == 429
    assert (open_invite(pupil(), code).status_code, miss(pupil()).status_code) == (200, 404)


def test_throwing_cookies_away_buys_no_more_than_the_address_has(settings):
    lower(settings, misses=20)
    code = pupil().open_room()
    assert tally(miss(browser) for browser in [pupil() for _ in range(6)] for _ in range(5)) == {404: 20, 429: 10}
    assert tally(open_invite(each, code) for each in (pupil(), LocalPlayer())) == {429: 2}


def test_requests_with_no_cookie_share_half_of_the_address(settings):
    lower(settings, misses=20)
    code, newcomer = pupil().open_room(), LocalPlayer()
    assert tally(miss(LocalPlayer()) for _ in range(25)) == {404: 10, 429: 15}
    # The refusal brings a cookie.
    assert [newcomer.get(f"/r/{code}").status_code for _ in range(2)] == [429, 200]


@pytest.mark.parametrize("has_account", [False, True])
def test_a_members_own_room_is_never_refused(settings, has_account):
    member, stranger = pupil(), pupil()
    own, others = member.open_room(), stranger.open_room()
    if has_account:
        sign_up(member)
        sign_in(member := pupil())
    use_up_misses(settings, member)
    assert tally([member.get(f"/r/{own}"), member.get(f"/r/{own}/tv"), open_invite(member, own.lower())]) == {200: 3}
    assert tally([member.get(f"/r/{others}"), stranger.get(f"/r/{own}")]) == {429: 2}


def test_a_refusal_takes_the_same_queries_whether_or_not_the_room_exists(settings, django_assert_num_queries):
    code, prober = pupil().open_room(), pupil()
    use_up_misses(settings, prober)
    with django_assert_num_queries(99, exact=False) as for_a_miss:
        miss(prober)
    with django_assert_num_queries(len(for_a_miss)):
        assert open_invite(prober, code).status_code == 429


@pytest.mark.parametrize("has_account", [False, True])
def test_a_players_own_games_and_the_dailies_are_never_refused(settings, has_account):
    player, newcomer = pupil(), pupil()
    if has_account:
        sign_up(player)
    game, challenge, daily = player.open(), player.challenge("horse"), pupil().open(mode="daily")["puzzle"]
    use_up_misses(settings, player, newcomer)
    assert player.open(puzzle=game["puzzle"])["id"] == game["id"]
    assert tally(player.get(f"/p/{key}") for key in (game["puzzle"], challenge, daily)) == {200: 3}
    assert newcomer.open(puzzle=daily)["puzzle"] == daily
    assert tally(newcomer.get(f"/p/{key}") for key in (game["puzzle"], challenge)) == {429: 2}


def test_a_pack_stays_open_to_its_owner_and_to_those_who_play_it(settings):
    owner, player, stranger = pupil(), pupil(), pupil()
    pack = owner.ok(owner.post("/api/packs", title="Farm", language="en", words=[{"word": "horse"}]))["pack"]
    player.ok(player.post("/api/games", pack=pack))
    use_up_misses(settings, owner, player)
    assert [each.get(f"/pack/{pack}").status_code for each in (owner, player, stranger)] == [200, 200, 429]


@pytest.mark.parametrize(
    ("limit", "path", "body"),
    [
        ("rooms", "/api/rooms", {"edition": "unlimited", "mode": "free"}),
        ("puzzles", "/api/puzzles", {"edition": "unlimited", "word": "horse"}),
        ("address_matches", "/api/matches", {"edition": "unlimited"}),
        ("reports", "/api/reports", {"kind": "missing", "language": "en", "word": "blorp"}),
    ],
)
def test_a_browser_past_its_share_charges_the_address_nothing(settings, limit, path, body):
    lower(settings, **{limit: 12})
    for browser, allowed in [(pupil(), 5), (pupil(), 5), (pupil(), 2)]:
        assert tally(browser.post(path, **body) for _ in range(13)) == {200: allowed, 429: 13 - allowed}


def test_one_browser_cannot_use_up_the_new_guests(settings):
    lower(settings, guests=20)
    prankster = pupil()

    def as_a_new_guest():
        prankster.client.cookies.pop(GUEST_COOKIE, None)
        return prankster.call("PATCH", "/api/me", {"hard": True})

    assert tally(as_a_new_guest() for _ in range(25)) == {200: 10, 429: 15}
    assert tally(pupil().call("PATCH", "/api/me", {"hard": True}) for _ in range(11)) == {200: 10, 429: 1}


@pytest.mark.parametrize(
    ("path", "share"),
    [("/accounts/signup/", 20), ("/accounts/password/reset/", 10), ("/accounts/password/reset/key/1-x/", 10)],
)
def test_one_browser_cannot_use_up_an_accounts_form(settings, path, share):
    settings.MAIL_CONFIGURED, prankster = True, pupil()
    assert tally(submit(prankster, path, password1=PASSWORD) for _ in range(share + 2)) == {200: share, 429: 2}
    assert submit(pupil(), path).status_code == 200
