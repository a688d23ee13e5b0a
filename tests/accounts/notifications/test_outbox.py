from datetime import timedelta

import pytest

from accounts.models import Message, Receiver
from accounts.notifications import outbox
from tests.support.boards import Clock
from tests.support.outbox import deliver


@pytest.fixture
def clock(db, time_machine):
    return Clock(time_machine)


@pytest.fixture
def hook(clock, listener):
    return Receiver.objects.create(address=listener.address("/hook"))


def send(receiver, *texts):
    outbox.enqueue([(receiver, {"text": text}) for text in texts], timedelta(hours=1))


def test_a_failure_is_tried_again_after_longer_waits_and_the_order_is_kept(hook, listener, clock):
    listener.replies["/hook"] = [(500, {}), (503, {})]
    send(hook, "first", "second")
    for seconds, calls in [(0, 1), (4, 1), (1, 2), (9, 2), (1, 4)]:
        clock.wait(seconds=seconds)
        deliver()
        assert len(listener.calls) == calls
    assert listener.posts("/hook")[2:] == ["first", "second"]
    hook.refresh_from_db()
    assert (hook.problem, bool(hook.delivered_at), Message.objects.count()) == ("", True, 0)


@pytest.mark.parametrize("retry_after", ["120", "Wed, 10 Mar 2027 12:02:00 GMT"])
def test_retry_after_is_honoured(hook, listener, clock, retry_after):
    listener.replies["/hook"] = [(429, {"Retry-After": retry_after})]
    send(hook, "one")
    for seconds, calls in [(0, 1), (119, 1), (1, 2)]:
        clock.wait(seconds=seconds)
        deliver()
        assert len(listener.calls) == calls


def test_a_stale_message_is_dropped_unsent(hook, listener, clock):
    send(hook, "old")
    clock.wait(days=1)
    deliver()
    assert (listener.calls, Message.objects.count()) == ([], 0)


def test_no_redirect_is_followed(hook, listener):
    listener.replies["/hook"] = [(307, {"Location": listener.address("/elsewhere")})]
    send(hook, "one")
    deliver()
    assert ([path for path, *_ in listener.calls], Receiver.objects.get().problem) == (["/hook"], "refused")


def test_a_message_is_claimed_once_and_again_only_if_its_process_has_died(hook, clock):
    send(hook, "one")
    assert [len(outbox.claim(5, 5)) for _ in range(2)] == [1, 0]
    clock.wait(minutes=1)
    assert len(outbox.claim(5, 5)) == 1


def test_a_host_that_is_taken_off_the_list_is_not_called(hook, listener, settings):
    send(hook, "one")
    settings.OUTBOUND_HOSTS = []
    deliver()
    assert listener.calls == []
