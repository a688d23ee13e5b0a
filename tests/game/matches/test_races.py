from datetime import datetime
from importlib import import_module
from io import StringIO
from itertools import count

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import OperationalError

from game.matches import services as matches
from game.models import Entry, Rating, RatingChange, Room, Round, Seat
from tests.support.accounts import delete_account, download, new_name, sign_in, sign_out, sign_up
from tests.support.local_server import results
from tests.support.players import RemotePlayer, misses


class Lobby:
    """Each asks from an address of their own, unless `address` is set."""

    def __init__(self, server, clock):
        self.server, self.clock, self.sockets, self.address = server, clock, [], None

    def ask(self, player, **game):
        return player.ok(player.post("/api/matches", **{"edition": "unlimited"} | game))["code"]

    def enter(self, player=None):
        player = player or RemotePlayer(self.server)
        self.sockets.append(socket := player.connect(code := self.ask(player)))
        socket.send("join")
        socket.player, socket.code, socket.id = player, code, socket.expect("state")["you"]
        return socket

    def start(self, *sockets):
        self.clock.shift(8)
        for each in sockets:
            each.until(lambda state: state["phase"] == "racing")

    def play(self, socket, guesses=(1, 1, 1)):
        """Win each word on this guess, or with 7 lose it."""
        for board, winning in enumerate(guesses, 1):
            state = socket.until(lambda state, board=board: len(state["earlier_answers"]) == board - 1)
            answer = self.server.answer(state["game"]["puzzle"])
            for row, word in enumerate([*misses(answer)[: winning - 1], answer][:6], 1):
                socket.guess(word, row)

    def win(self, player):
        socket = self.enter(player)
        self.start(socket)
        self.play(socket)
        return results(socket)["ratings"][socket.id]


@pytest.fixture
def lobby(local_server, clock, monkeypatch):
    made, addresses = Lobby(local_server, clock), count()
    monkeypatch.setattr(matches, "holder_of", lambda _: made.address or str(next(addresses)))
    Room.objects.update(filling=False)
    yield made
    for socket in made.sockets:
        socket.close()


def rating(player):
    return player.ok(player.get("/api/rating?edition=unlimited"))


def test_someone_alone_races_two_bots_after_eight_seconds_and_is_rated(lobby):
    ada = lobby.enter()
    state = ada.state
    assert rating(ada.player) == {"rating": 1500, "matches": 0, "provisional": True}
    assert (state["host"], len(state["members"][0]["name"].split())) == (None, 2)
    assert round(
        (datetime.fromisoformat(state["next_round_at"]) - datetime.fromisoformat(state["now"])).total_seconds()
    ) in range(5, 9)
    assert lobby.ask(ada.player) == ada.code != lobby.ask(ada.player, edition="daily-word")
    assert (ada.refusal("start"), ada.refusal("say", text="hi")) == ("not_host", "room_rules")
    lobby.start(ada)
    assert [(each["bot"], each["level"]) for each in ada.state["members"]] == [
        (False, None),
        (True, "easy"),
        (True, "medium"),
    ]
    assert [ada.state["settings"][each] for each in ("hints", "time_limit", "closing")] == [False, 540, None]
    lobby.play(ada)
    [moved] = results(ada)["ratings"].values()
    assert moved["change"] > 0
    assert rating(ada.player) == {"rating": 1500 + moved["change"], "matches": 1, "provisional": True}
    assert (ada.state["host"], ada.state["next_round_at"]) == (None, None)
    assert lobby.ask(ada.player) != ada.code
    assert set(Seat.objects.filter(room__code=ada.code).values_list("sent_from", flat=True)) == {""}


def test_six_start_at_once_and_a_seventh_gets_another_match(lobby, clock):
    clock.move_to(datetime.now().astimezone(), tick=False)
    *six, seventh = (lobby.enter() for _ in range(7))
    assert len({each.code for each in six} - {seventh.code}) == 1
    assert [each["bot"] for each in six[0].until(lambda state: state["round"])["racers"]] == [False] * 6
    assert seventh.current()["phase"] == "lobby"


def test_one_who_leaves_the_wait_or_never_connects_holds_nobody_up_and_loses_nothing(lobby):
    ada, leaver, absent = lobby.enter(), lobby.enter(), RemotePlayer(lobby.server)
    assert lobby.ask(absent) == ada.code
    leaver.send("leave")
    ada.until(lambda state: len(state["members"]) == 1 and state["version"] > leaver.state["version"])
    lobby.start(ada)
    lobby.play(ada)
    assert [each["bot"] for each in results(ada)["racers"]] == [False, True, True]
    assert rating(leaver.player)["matches"] == rating(absent)["matches"] == 0


def test_one_who_is_sent_at_the_last_moment_gets_time_to_connect(lobby, clock):
    clock.move_to(datetime.now().astimezone(), tick=False)
    ada, late = lobby.enter(), RemotePlayer(lobby.server)
    clock.shift(7.5)
    assert lobby.ask(late) == ada.code != lobby.ask(RemotePlayer(lobby.server))
    clock.shift(1)
    bob = lobby.enter(late)
    clock.shift(1)
    assert bob.until(lambda state: state["round"])["game"]


def test_one_who_goes_back_from_the_wait_is_in_no_race_and_is_nobodys_rival(lobby):
    ada, bob = lobby.enter(), lobby.enter()
    ada.close()
    bob.until(lambda state: [each["id"] for each in state["racers"]] == [bob.id])
    assert ada.code not in ada.player.get("/").text
    lobby.start(bob)
    assert ada.id not in [each["id"] for each in bob.state["members"]]
    assert (ada.code in ada.player.get("/").text, bob.code in bob.player.get("/").text) == (False, True)
    assert lobby.ask(ada.player) != ada.code


def test_asking_in_mid_race_gives_that_race_until_it_is_finished_or_left(lobby):
    ada, bob, cy = sockets = [lobby.enter() for _ in range(3)]
    lobby.start(*sockets)
    ada.close()
    assert lobby.ask(ada.player) == lobby.ask(ada.player, edition="daily-word") == ada.code
    lobby.play(bob)
    cy.send("leave")
    cy.close_code()
    assert ada.code not in (lobby.ask(bob.player), lobby.ask(cy.player))


def test_its_link_lets_others_only_watch(lobby):
    ada = lobby.enter()
    lobby.sockets.append(watcher := RemotePlayer(lobby.server, "Eve").join(ada.code, "racer"))
    watcher.send("join", role="racer")
    assert [each["role"] for each in watcher.current()["members"]] == ["racer", "spectator"]
    lobby.start(ada)
    watcher.until(lambda state: state["round"])
    assert watcher.refusal("guess", word="crane", row=1) == "not_racing"


def test_leaving_after_the_start_is_last_place_below_a_loss(lobby):
    winner, loser, leaver = sockets = [lobby.enter() for _ in range(3)]
    lobby.start(*sockets)
    leaver.send("leave")
    lobby.play(winner)
    winner.send("leave")
    lobby.play(loser, (7, 7, 7))
    shown = {each["id"]: each["left"] for each in results(loser)["racers"]}
    assert shown == {winner.id: False, loser.id: False, leaver.id: True}
    recorded = loser.player.ok(loser.player.get(f"/api{loser.state['results']}"))
    assert {each["id"]: each["left"] for each in recorded["racers"]} == shown
    assert rating(winner.player)["rating"] > rating(loser.player)["rating"] == 1500 > rating(leaver.player)["rating"]


def test_two_from_one_address_are_both_unrated(lobby):
    cy = lobby.enter()
    lobby.address = "one flat"
    sockets = [cy, lobby.enter(), lobby.enter()]
    lobby.start(*sockets)
    for each in sockets:
        lobby.play(each)
    assert list(results(cy)["ratings"]) == [cy.id]
    assert [rating(each.player)["matches"] for each in sockets] == [1, 0, 0]


def test_the_racers_can_go_on_to_a_private_room(lobby):
    ada, bob = lobby.enter(), lobby.enter()
    lobby.start(ada, bob)
    assert bob.refusal("regroup") == "room_rules"
    lobby.sockets.append(watcher := RemotePlayer(lobby.server).join(ada.code))
    lobby.play(ada)
    lobby.play(bob)
    bob.send("regroup")
    path = ada.until(lambda state: state["sequel"])["sequel"]
    ada.send("regroup")
    assert (ada.current()["sequel"], watcher.current()["sequel"], watcher.refusal("regroup")) == (
        path,
        None,
        "not_racing",
    )
    lobby.sockets.append(host := bob.player.join(path.removeprefix("/r/")))
    assert (host.state["host"], host.state["match"]) == (host.state["you"], False)
    assert ada.until(lambda state: state["sequel_in_use"])
    host.close()
    assert ada.until(lambda state: not state["sequel_in_use"])["sequel"] == path
    ada.send("regroup")
    lobby.sockets.append(
        host := ada.player.join(ada.until(lambda state: state["sequel"] != path)["sequel"].removeprefix("/r/"))
    )
    assert host.state["host"] == host.state["you"]


def test_a_rating_follows_its_guest_is_rebuilt_and_exported_and_goes_with_the_account(lobby):
    ada, name = RemotePlayer(lobby.server), new_name()
    first = lobby.win(ada)
    sign_up(ada, name)
    assert rating(ada)["rating"] == first["rating"]
    sign_out(ada)
    lobby.win(ada)
    sign_in(ada, name, keep=True)
    merged = rating(ada)
    assert (merged["matches"], merged["rating"] > first["rating"]) == (2, True)
    Rating.objects.update(mu=0, matches=99)
    call_command("rebuild_ratings", stdout=StringIO())
    assert rating(ada) == merged
    [exported] = download(ada)["ratings"]
    assert (exported["rating"], len(exported["changes"])) == (merged["rating"], 2)
    lines = RatingChange.objects.count()
    delete_account(ada)
    assert RatingChange.objects.count() == lines - 2


def test_asking_is_limited(lobby, settings):
    ada = RemotePlayer(lobby.server)
    settings.RATE_LIMITS = True
    statuses = [ada.post("/api/matches", edition="unlimited").status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]
    assert lobby.ask(RemotePlayer(lobby.server))


def test_asking_during_an_outage_is_refused_and_may_be_tried_again(lobby, monkeypatch):
    def unreachable(*_):
        raise OperationalError

    ada = RemotePlayer(lobby.server)
    with monkeypatch.context() as patch:
        patch.setattr(matches, "_filling", unreachable)
        refused = ada.post("/api/matches", edition="unlimited")
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert lobby.ask(ada) == ada.ok(ada.post("/api/matches?once=1", edition="unlimited"))["code"]


def test_an_upgrade_finds_who_left_earlier_matches(lobby):
    winner, loser, leaver = sockets = [lobby.enter() for _ in range(3)]
    lobby.start(*sockets)
    leaver.send("leave")
    leaver.close_code()
    lobby.play(winner)
    lobby.play(loser, (7, 7, 7))
    results(loser)
    entries = Entry.objects.filter(round__room__code=winner.code)
    # Those matches had one word.
    entries.filter(stage__gt=1).delete()
    entries.update(left=False)
    import_module("game.migrations.0018_tallies_and_leavers").mark_leavers(apps, None)
    assert [str(entry.racer) for entry in entries.filter(left=True)] == [leaver.id]


def test_each_racer_goes_through_three_words_and_the_fewest_guesses_in_all_wins(lobby):
    lucky, steady, third = sockets = [lobby.enter() for _ in range(3)]
    lobby.start(*sockets)
    lobby.play(lucky, (1, 7, 4))
    lobby.play(third, (5, 5, 5))
    assert (steady.current()["phase"], steady.state["earlier_answers"]) == ("racing", [])
    assert {row["word"] for racer in steady.state["racers"] for row in racer["rows"]} == {None}
    lobby.play(steady, (3, 4, 4))
    ranks = {each["id"]: (each["rank"], each["board"]) for each in results(steady)["racers"]}
    assert ranks == {steady.id: (1, 3), lucky.id: (2, 3), third.id: (3, 3)}


def test_two_minutes_without_a_guess_is_leaving_and_nobody_waits_for_it(lobby, clock):
    ada, bob, idle = sockets = [lobby.enter() for _ in range(3)]
    lobby.start(*sockets)
    lobby.play(ada)
    lobby.play(bob, (2, 2, 2))
    clock.shift(121)
    assert [each["id"] for each in results(ada)["racers"] if each["left"]] == [idle.id]
    assert rating(idle.player)["rating"] < 1500


def test_past_matches_are_listed_and_a_result_that_came_later_waits_on_the_home_page(lobby):
    ada, bob, cy = sockets = [lobby.enter() for _ in range(3)]
    lobby.start(*sockets)
    lobby.play(ada, (2, 2, 2))
    for each in (ada, cy):
        each.send("leave")
        each.close_code()
    lobby.play(bob)
    path = results(bob)["results"]
    [won], [second], [left] = (each.player.ok(each.player.get("/api/matches"))["matches"] for each in (bob, ada, cy))
    assert [(each["rank"], each["results"]) for each in (won, second, left)] == [(1, path), (2, path), (3, path)]
    assert won["rating"] == 1500 + won["change"] > 1500
    assert [each["rank"] for each in second["rivals"]] == [1, 3]
    assert (path in ada.player.get("/").text, path in bob.player.get("/").text) == (True, False)
    assert path in ada.player.get("/matches/").text
    assert path not in ada.player.get("/").text
    assert path in ada.player.get("/stats/games/").text


def test_the_record_against_each_bot_is_kept(lobby):
    ada = RemotePlayer(lobby.server)
    lobby.win(ada)
    met = [each for each in ada.ok(ada.get("/api/bots"))["bots"] if each["won"] or each["lost"] or each["drawn"]]
    assert [(each["level"], each["won"], each["lost"]) for each in met] == [("easy", 1, 0), ("medium", 1, 0)]


def test_an_upgrade_finds_the_matches_whose_rooms_are_gone(lobby):
    lobby.win(ada := RemotePlayer(lobby.server))
    Round.objects.update(is_match=False, room=None)
    import_module("game.migrations.0022_mark_matches").mark_matches(apps, None)
    assert len(ada.ok(ada.get("/api/matches"))["matches"]) == 1
