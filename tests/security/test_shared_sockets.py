"""One pupil must not lock out a school: the limits on sockets."""

import pytest

from core import limits
from core.refusals import Refusal
from game.realtime.housekeeping import Housekeeper
from tests.support.accounts import new_name, sign_in, sign_up
from tests.support.players import RemotePlayer
from tests.support.schools import lower
from tests.support.waiting import wait_for


@pytest.fixture
def join(local_server, settings):
    """With the limits on. Afterwards every count must be back at nothing."""
    settings.RATE_LIMITS, sockets = True, []

    def joined(player, code):
        sockets.append(player.join(code))
        return sockets[-1]

    yield joined
    for socket in sockets:
        socket.close()
    wait_for(lambda: not Housekeeper._running.sockets, "the sockets to be forgotten")


def devices(server, count):
    """Of one account."""
    first, *others = players = [RemotePlayer(server) for _ in range(count)]
    sign_up(first, name := new_name())
    for each in others:
        sign_in(each, name)
    return players


def leave(socket, sockets_left):
    socket.close()
    wait_for(lambda: Housekeeper._running.sockets["127.0.0.1"] == sockets_left, "the socket to be forgotten")


def test_a_browser_holds_only_twenty_of_its_addresss_sockets(local_server, join):
    prankster = RemotePlayer(local_server)
    code = prankster.open_room()
    for _ in range(20):
        join(prankster, code)
    assert [prankster.connect(code).close_code() for _ in range(3)] == [4429] * 3
    assert Housekeeper._running.sockets["127.0.0.1"] == 20
    join(RemotePlayer(local_server, "Bob"), code)


def test_a_full_address_still_lets_a_member_have_one_socket_to_their_room(local_server, join, settings):
    (phone, laptop), prankster, stranger = devices(local_server, 2), *(RemotePlayer(local_server) for _ in range(2))
    own, others, settings.MAX_SOCKETS = phone.open_room(), prankster.open_room(), 3
    for _ in range(3):
        join(prankster, others)
    for player, code in [(stranger, own), (phone, others), (phone, "BBBBBB")]:
        assert player.connect(code).close_code() == 4429
    first = join(phone, own)
    assert [each.connect(own).close_code() for each in (phone, laptop)] == [4429] * 2
    leave(first, 3)
    join(laptop, own)


@pytest.mark.parametrize("has_account", [False, True])
def test_a_member_gets_back_in_when_the_misses_are_used_up(local_server, join, settings, has_account):
    [member], stranger = (
        devices(local_server, 1) if has_account else [RemotePlayer(local_server)],
        RemotePlayer(local_server),
    )
    code = RemotePlayer(local_server).open_room()
    join(member, code).close()
    lower(settings, misses=2)
    assert [member.connect("BBBBBB").close_code() for _ in range(3)] == [4404, 4404, 4429]
    assert stranger.connect(code).close_code() == 4429
    join(member, code)


@pytest.mark.parametrize("has_account", [False, True])
def test_connecting_again_resets_nothing_and_costs_nobody_a_seat_or_a_guess(local_server, join, settings, has_account):
    lower(settings, messages=6, chat=2)
    before, after = devices(local_server, 2) if has_account else [RemotePlayer(local_server)] * 2
    code = before.open_room()
    socket = join(before, code)
    socket.send("start", round=1)
    answer = local_server.answer(socket.until(lambda state: state["game"])["game"]["puzzle"])
    for _ in range(2):
        socket.send("say", text="hello")
    for _ in range(6):
        socket.send("sync")
    assert socket.expect("refused", command="sync")["code"] == "too_many"
    socket.close()

    socket = join(after, code)
    assert [socket.refusal("sync"), socket.refusal("say", text="hello")] == ["too_many"] * 2
    assert socket.guess(answer, 1)["status"] == "won"
    assert join(RemotePlayer(local_server, "Bob"), code).sync()


def test_joining_again_and_again_is_limited_too(local_server, join, settings):
    lower(settings, messages=3)
    player = RemotePlayer(local_server)
    code = player.open_room()
    for _ in range(3):
        join(player, code).close()
    socket = player.connect(code)
    assert socket.refusal("join", name="Ada") == "too_many"
    socket.close()


def test_only_so_many_counts_are_remembered(settings):
    settings.RATE_LIMITS = True
    limits.spend_from(first := [limits.Quota("first", 1, 60)])
    with pytest.raises(Refusal):
        limits.spend_from(first)
    for number in range(limits.WINDOWS_REMEMBERED):
        limits.spend_from([limits.Quota(str(number), 1, 60)])
    limits.spend_from(first)
