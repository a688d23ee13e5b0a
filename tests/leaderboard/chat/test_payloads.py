import pytest

from leaderboard.chat.payloads import PAYLOADS, Post, inert
from tests.support.receivers import text_of


@pytest.mark.parametrize("service", PAYLOADS)
def test_each_service_gets_the_text_and_the_link_in_its_own_format(service):
    payload = PAYLOADS[service](Post("Ada 3/6\n🟩🟩", "https://example.org/p/x", "Play"))
    assert text_of(service, payload) == "Ada 3/6\n🟩🟩\nhttps://example.org/p/x"


@pytest.mark.parametrize(
    "name",
    ["@everyone", "<!channel>", "<users/all>", "[x](https://a.example)", "*b* _i_ ~s~ `c` ||s||", "a.example", ":x:"],
)
def test_a_name_keeps_nothing_that_a_chat_would_act_on(name):
    assert set(inert(name)).isdisjoint("@<>[]*_~`|:/.")


def test_an_ordinary_name_is_left_as_it_is():
    assert inert("Zoë O'Neil-Smith Jr.") == "Zoë O'Neil-Smith Jr."
