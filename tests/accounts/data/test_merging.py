"""`player` has the account, and `friend` is the same person as a guest in another browser."""

import pytest

from accounts.models import Player
from accounts.signals import players_merged
from core.refusals import Refusal
from game.curation.services.reports import report_missing_word
from game.models import Entry, Game, Puzzle, Report, Room, Seat
from game.rooms import services as rooms
from tests.support.accounts import accepted, download, me, sign_in, sign_out, sign_up, submit, try_sign_in
from tests.support.players import LocalPlayer, misses
from tests.support.seating import sit, start, stored, view


@pytest.fixture(autouse=True)
def _account(player):
    sign_up(player)


@pytest.fixture
def host(db):
    return LocalPlayer()


def answer_of(game):
    return Puzzle.objects.get(key=game["puzzle"]).answer


def begin(player, game):
    return player.play(game, misses(answer_of(game))[0])


def win(player, game):
    return player.play(game, answer_of(game))


def counted():
    return [str(game.id) for game in Game.objects.filter(counts=True)]


def test_signing_up_in_mid_game_keeps_the_game(friend):
    game = begin(friend, friend.open(mode="daily"))
    sign_up(friend, "Bob")
    assert friend.open(mode="daily") == game
    assert win(friend, game)["counts"]


def test_a_game_goes_on_on_another_device_and_one_guess_takes_one_row(player, friend):
    game = begin(player, player.open(mode="daily"))
    sign_in(friend)
    assert friend.open(mode="daily") == game
    second = misses(answer_of(game))[1]
    assert player.play(game, second) == friend.play(game, second)
    assert len(friend.reload(game)["rows"]) == 2


def test_signing_in_asks_before_taking_anything(player, friend):
    friend.call("PATCH", "/api/me", {"name": "<i>Kid</i>", "theme": "dark"})
    game = begin(friend, friend.open())
    question = accepted(try_sign_in(friend))
    page = friend.get(question).text
    assert "<li>1 game</li>" in page
    assert "&lt;i&gt;Kid" in page
    assert download(player)["games"] == []
    for _ in range(2):  # A double click.
        assert accepted(submit(friend, question, keep="yes")) == "/"
    assert player.reload(game) == game
    assert (me(friend)["name"], me(friend)["theme"], Player.objects.count()) == ("Ada", "system", 1)


def test_declining_leaves_the_games_with_the_browser(player, friend):
    game = begin(friend, friend.open())
    sign_in(friend, keep=False)
    assert download(player)["games"] == []
    assert "/account/keep/" in friend.get("/account/").text
    sign_out(friend)
    assert friend.reload(game) == game


def test_a_guest_who_only_looked_is_not_asked(friend):
    friend.open(mode="daily")
    assert sign_in(friend) == "/"


def test_the_merge_is_announced_once_the_games_have_moved(friend):
    heard = []

    def listen(account, **_):
        heard.append(account.games.count())

    begin(friend, friend.open())
    players_merged.connect(listen)
    sign_in(friend, keep=True)
    players_merged.disconnect(listen)
    assert heard == [1]


def test_a_guests_finished_game_counts_before_the_accounts_unfinished_one(player, friend):
    begun = begin(player, player.open(mode="daily"))
    won = win(friend, friend.open(mode="daily"))
    sign_in(friend, keep=True)
    assert player.open(mode="daily") == won
    assert player.reload(begun)["rows"] == begun["rows"]
    assert win(player, begun)["counts"] is False
    assert counted() == [won["id"]]


def test_a_win_stands_if_the_account_was_shown_the_answer_only_afterwards(player, friend):
    won = win(friend, friend.open())
    Game.objects.filter(id=player.open(puzzle=won["puzzle"])["id"]).update(shown=True)
    sign_in(friend, keep=True)
    assert counted() == [won["id"]]


@pytest.mark.parametrize(("own_play", "guests_play"), [(begin, begin), (win, begin), (win, win)])
def test_of_two_games_on_a_puzzle_both_stay_and_the_accounts_counts(player, friend, own_play, guests_play):
    own = own_play(player, player.open(mode="daily"))
    guests = guests_play(friend, friend.open(mode="daily"))
    sign_in(friend, keep=True)
    assert friend.open(mode="daily") == own
    assert friend.reload(guests)["rows"] == guests["rows"]
    if guests_play is begin:
        assert win(friend, guests)["counts"] is False
    assert counted() == [own["id"]]


def test_a_third_game_on_the_puzzle_is_kept_too(player, friend, host):
    games = [win(each, each.open(mode="daily"))["id"] for each in (player, friend, host)]
    sign_in(friend, keep=True)
    sign_in(host, keep=True)
    assert [game["id"] for game in download(player)["games"]] == games
    assert counted() == games[:1]
    assert player.ok(player.get("/api/stats?edition=unlimited"))["played"] == 1


def test_an_account_game_that_was_only_opened_gives_way(player, friend):
    opened = player.open(mode="daily")
    won = win(friend, friend.open(mode="daily"))
    sign_in(friend, keep=True)
    assert player.open(mode="daily") == won
    win(player, opened)
    assert counted() == [won["id"]]


def test_an_account_that_was_shown_the_answer_gains_no_win(player, friend):
    game = player.open()
    Game.objects.update(shown=True)
    win(friend, friend.open(puzzle=game["puzzle"]))
    sign_in(friend, keep=True)
    assert counted() == []


def test_an_answer_shown_to_the_guest_is_known_to_the_account(player, friend):
    game = player.open()
    Game.objects.filter(id=friend.open(puzzle=game["puzzle"])["id"]).update(shown=True)
    friend.open_room()
    sign_in(friend, keep=True)
    win(player, game)
    win(player, player.open(puzzle=game["puzzle"]))
    assert counted() == []


def test_a_word_that_both_reported_is_one_persons_report(player, friend):
    for each, word in [(player, "blorp"), (friend, "blorp"), (friend, "zarny")]:
        report_missing_word(stored(each), "en", word, None)
    friend.open_room()
    sign_in(friend, keep=True)
    assert sorted(report["word"] for report in download(player)["reported_words"]) == ["blorp", "zarny"]
    assert Report.objects.count() == 2


def test_a_host_keeps_their_racer_id_game_and_room(friend):
    code = friend.open_room()
    sit(friend, code, "Kid")
    start(code)
    begin(friend, view(friend, code)["game"])
    before = view(friend, code)
    sign_in(friend, keep=True)
    after = view(friend, code)
    assert [after[key] for key in ("you", "host", "game", "racers")] == [
        before[key] for key in ("you", "host", "game", "racers")
    ]
    win(friend, after["game"])
    assert view(friend, code)["racers"][0]["rank"] == 1


def test_a_racer_sees_no_letters_because_their_account_has_finished(player, friend, host):
    win(player, player.open(mode="daily"))
    code = host.open_room(mode="daily")
    sit(host, code, "Host")
    sit(friend, code, "Kid")
    start(code)
    begin(host, view(host, code)["game"])
    sign_in(friend, keep=True)
    state = view(friend, code)
    assert (state["answer"], state["racers"][0]["rows"][0]["word"]) == (None, None)


def test_of_two_seats_the_racing_one_stays_and_inherits_the_room(player, friend):
    code = player.open_room()
    sit(player, code, "Ada", "spectator")
    racer = str(sit(friend, code, "Kid").id)
    start(code)
    sign_in(friend, keep=True)
    state = view(player, code)
    assert (state["you"], state["host"], state["phase"], len(state["members"])) == (racer, racer, "racing", 1)
    assert str(Room.objects.get().creator_id) == racer


def test_one_person_with_two_boards_in_a_round_takes_one_rank(player, friend):
    code = player.open_room()
    own = str(sit(player, code, "Ada").id)
    sit(friend, code, "Kid")
    start(code)
    game = begin(player, view(player, code)["game"])
    begin(friend, view(friend, code)["game"])
    sign_in(friend, keep=True)
    assert (view(friend, code)["you"], view(friend, code)["answer"]) == (own, None)
    win(player, game)
    assert dict(Entry.objects.values_list("name", "rank")) == {"Ada": 1, "Kid": None}


def test_of_one_persons_two_boards_the_finished_one_takes_the_rank(player, friend):
    code = player.open_room()
    sit(player, code, "Ada")
    sit(friend, code, "Kid")
    start(code)
    begin(player, view(player, code)["game"])
    win(friend, view(friend, code)["game"])
    sign_in(friend, keep=True)
    assert dict(Entry.objects.values_list("name", "rank")) == {"Ada": None, "Kid": 1}


def test_a_round_waits_for_a_racer_whose_other_seat_had_been_given_up(player, friend):
    code = player.open_room()
    own = sit(player, code, "Ada")
    sit(friend, code, "Kid")
    start(code)
    begin(player, view(player, code)["game"])
    Seat.objects.filter(id=own.id).update(gone=True, left_at=own.present_since)
    sign_in(friend, keep=True)
    assert (view(friend, code)["you"], view(friend, code)["phase"]) == (str(own.id), "racing")


@pytest.mark.parametrize("kicked", ["Ada", "Kid"])
def test_a_merge_does_not_undo_a_kick(player, friend, host, kicked):
    code = host.open_room()
    seats = {name: sit(each, code, name) for name, each in {"Host": host, "Ada": player, "Kid": friend}.items()}
    rooms.kick(seats["Host"].room_id, seats["Host"].id, seats[kicked].id)
    sign_in(friend, keep=True)
    with pytest.raises(Refusal, match="kicked"):
        sit(friend, code, "Ada")


def test_a_host_is_not_thrown_out_with_a_guest_they_kicked(player, friend):
    code = player.open_room()
    own = sit(player, code, "Ada")
    rooms.kick(own.room_id, own.id, sit(friend, code, "Kid").id)
    sign_in(friend, keep=True)
    assert sit(friend, code, "Ada").id == own.id
