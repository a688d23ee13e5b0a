import pytest

from accounts.notifications.hosts import CHATS, PUSH_SERVICES, service_at


@pytest.mark.parametrize(
    ("address", "service"),
    [
        ("https://hooks.slack.com/services/T/B/x", "slack"),
        ("https://DISCORD.com/api/webhooks/1/x", "discord"),
        ("https://default1.a2.environment.api.powerplatform.com:443/powerautomate/x?sig=y", "teams"),
        ("https://chat.googleapis.com/v1/spaces/x/messages?key=y", "google"),
        ("http://hooks.slack.com/x", None),
        ("https://hooks.slack.com:8443/x", None),
        ("https://hooks.slack.com.example.org/x", None),
        ("https://hooks.slack.com@example.org/x", None),
        ("https://example.org\\@hooks.slack.com/x", None),
        ("https://example.org/hooks.slack.com", None),
        ("https://notlogic.azure.com/x", None),
        ("https://fcm.googleapis.com/fcm/send/x", None),
        ("https://[", None),
        ("", None),
    ],
)
def test_only_the_listed_chats_are_called_and_only_over_https(address, service):
    assert service_at(address, CHATS) == service


def test_a_host_may_add_its_own_with_their_ports_or_turn_all_calls_off(settings):
    settings.OUTBOUND_HOSTS = ["chat.example.org", "other.example.org:8065"]
    found = [
        service_at(f"http://{each}/x", CHATS)
        for each in ("chat.example.org", "chat.example.org:22", "other.example.org:8065", "other.example.org")
    ]
    assert found == ["own", None, "own", None]
    assert service_at("https://web.push.apple.com/x", PUSH_SERVICES) == "safari"
    settings.OUTBOUND_HOSTS = None
    assert service_at("https://web.push.apple.com/x", PUSH_SERVICES) is None
