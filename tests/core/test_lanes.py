import pytest

from config.server.threads import lane_of
from core.lanes import Lane

ID = "0" * 8 + "-0000" * 3 + "-" + "0" * 12
ROUTES = {
    Lane.PLAY: ["POST /api/games", f"GET /api/games/{ID}", f"POST /api/games/{ID}/guesses", "GET /healthz"],
    Lane.MATCHES: ["POST /api/matches"],
    Lane.PASSWORDS: ["POST /accounts/login/", "POST /account/delete/", "POST /admin/login/", "POST /accounts/invite/a"],
    Lane.PAGES: ["GET /", f"GET /api/games/{ID}/meaning", "GET /nowhere"],
    Lane.SLOW: [
        "GET /admin/",
        f"GET /analysis/{ID}",
        "GET /account/data.json",
        "POST /groups/",
        "GET /accounts/login/",
    ],
}


@pytest.mark.parametrize("lane", Lane)
def test_a_route_is_answered_in_the_lane_that_it_declares(lane):
    assert {route: lane_of(*route.split()) for route in ROUTES[lane]} == dict.fromkeys(ROUTES[lane], lane)
