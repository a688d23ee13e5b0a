"""Every prepared query of the product, against the ORM's own answer."""

import pkgutil
from datetime import date, timedelta
from importlib import import_module

import pytest
from django.contrib.auth.models import User
from django.db.models import Model
from django.utils import timezone

import accounts
import game
import leaderboard
from accounts.models import Message, Player, Receiver
from core.prepared import prepared
from game.models import Change, Entry, Game, Room
from game.puzzles.queries import LONG_HISTORIES
from game.rooms import services as rooms
from game.rounds import services as rounds
from leaderboard.models import CarriedOver, Group, Membership, Standing
from tests.support.players import LocalPlayer, misses
from tests.support.puzzles import answer_of
from tests.support.seating import sit, start, view

_RUN = prepared(lambda: None).__code__
QUERIES = {
    query.__name__: query
    for app in (accounts, game, leaderboard)
    for module in pkgutil.walk_packages(app.__path__, f"{app.__name__}.")
    for query in vars(import_module(module.name)).values()
    if getattr(query, "__code__", None) is _RUN
}


@pytest.fixture
def arguments(player, friend, settings):
    """For each query, some that find rows: a series in its second round, with a bot and someone watching."""
    settings.COUNTDOWN_SECONDS = 0
    seat = sit(player, code := player.open_room(), "Ada")
    other, _ = sit(friend, code, "Bob"), sit(LocalPlayer(), code, "Cy", "spectator")
    room, players = seat.room_id, [seat.player_id, other.player_id]
    rooms.configure(room, seat.id, rooms.Settings(rounds=3))
    rooms.add_bot(room, seat.id, "easy")
    start(code)
    rounds.stop_round(room, seat.id, None)
    answer = start(code)
    own = Game.objects.get(id=player.play(view(player, code)["game"], misses(answer)[0])["id"])
    round = Room.objects.get(id=room).round
    Player.objects.filter(id=other.player_id).update(user=User.objects.create_user("bob"), public=True)
    player.ok(player.post("/api/matches", edition="unlimited"))
    Room.objects.filter(id=room).update(is_match=True)
    daily = player.open(mode="daily")
    player.play(daily, answer_of(daily))
    unfinished = friend.open(mode="daily")
    friend.play(unfinished, misses(answer_of(unfinished))[0])
    Membership.objects.create(group=Group.objects.create(name="Family"), player_id=seat.player_id)
    CarriedOver.objects.create(
        player_id=seat.player_id,
        edition="unlimited",
        language="en",
        played=1,
        won=1,
        streak=1,
        best_streak=1,
        distribution=[],
        joins_on=date(2027, 1, 1),
    )
    Standing.objects.create(player_id=other.player_id, leaderboard="one", score=1, played=1, listed=True)
    receiver = Receiver.objects.create(address="https://example.org/hook")
    Message.objects.create(receiver=receiver, body={}, due_at=timezone.now(), stale_at=timezone.now())
    Room.objects.filter(id=room).update(next_round_at=(later := timezone.now() + timedelta(days=1)))
    Entry.objects.update(rows=1)
    Change.objects.create(author_name="Ada", language="en", summary="Added a word")
    return {
        "_stored": [daily["puzzle"]],
        "_own_games": [own.id, seat.player_id],
        "_game_on": [seat.player_id, own.puzzle_id],
        "_unfinished": [other.player_id, "unlimited", "en", date.max, timezone.now()],
        "_best_entries": [seat.player_id],
        "_most_raced": [seat.player_id, "unlimited", "en"],
        "_tallies": [seat.player_id],
        "_days": [seat.player_id, ["unlimited"]],
        "_carried": [seat.player_id],
        "_groups_joined": [seat.player_id],
        "_read": [daily["puzzle"], players],
        "_any_listed_on": ["one", "another"],
        "_top_of_day": ["one"],
        "_any_due": [later],
        "_due_to_start": [later],
        "_with_moves_due": [later],
        "_due_to_settle": [later, later],
        "_racers_present": [room],
        "_answers_given": [players, "unlimited", "en"],
        "answers_named": [[daily["puzzle"], "none"]],
        "_with_players": [Group.objects.get().id],
        "_game_past_the_limit": [[seat.player_id]],
        "_latest_revision": [],
        "_guest": [seat.player_id],
        "_locked_on_boards": [players],
        "_filling": ["unlimited", "en"],
        "_waiting": [players, "unlimited", "en"],
        "_still_racing": [players],
        "_match_seats": [room],
        "_locked": [[room]],
        "_game": [own.id],
        "_players": [players],
        "_seats_of": [[room], players],
        "_names_in": [[room]],
        "_others_present": [room, seat.id, "racer"],
        "_rooms_coded": [[code, "NONE"]],
        "rooms_with_rounds": [[room]],
        "seats_in_use": [[room]],
        "_recent_seats": [[room], round.starts_at],
        "_processes_serving": [[room]],
        "_entries": [[round.id, round.previous_id]],
        "_still_playing": [round.room_id, round.id],
        "_has_bot_moves": [round.id],
        "_watching": [room, round.id],
        "_seats": [own.id, seat.player_id, own.puzzle_id],
    }


def facts(row, owner=None):
    """The ORM also points a one-to-one relation back at its owner."""
    if not isinstance(row, Model):
        return row
    loaded = {name: value for name, value in vars(row).items() if name != "_state"}
    return loaded, {
        name: facts(each, row) for name, each in row._state.fields_cache.items() if not owner or each is not owner
    }


@pytest.mark.parametrize("name", QUERIES)
def test_it_gives_what_the_orm_gives(arguments, name):
    assert arguments.keys() == QUERIES.keys()
    query = QUERIES[name]
    if name == "_game_past_the_limit":
        own = Game.objects.get(id=arguments["_game"][0])
        copies = (Game(player=own.player, puzzle=own.puzzle, duplicate=True) for _ in range(LONG_HISTORIES + 1))
        Game.objects.bulk_create(copies)
    plain = query.__wrapped__(*arguments[name])
    found, expected = ([facts(row) for row in rows] for rows in (query(*arguments[name]), plain))
    assert expected
    assert found == expected if plain.ordered else sorted(found, key=repr) == sorted(expected, key=repr)
