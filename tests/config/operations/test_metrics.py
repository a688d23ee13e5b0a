import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("token", "shown"), [("", ""), ("", "Bearer "), ("secret", ""), ("secret", "Bearer sécret")])
def test_metrics_are_closed_without_the_token(client, settings, token, shown):
    settings.METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": shown}).status_code == 404


def test_metrics_count_by_route_and_name_no_room(client, settings, player):
    settings.METRICS_TOKEN = "secret"
    code = player.open_room()
    player.get(f"/r/{code}/qr.svg")
    text = client.get("/metrics", headers={"Authorization": "Bearer secret"}).text
    assert "wordrace_rooms 1.0" in text
    assert "wordrace_database_up 1.0" in text
    assert 'wordrace_request_seconds_count{route="/r/<str:code>/qr.svg",status="200"}' in text
    assert code not in text
