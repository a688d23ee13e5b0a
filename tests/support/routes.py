"""Every route, and what it answers to each kind of caller. A new route needs a line here."""

from typing import NamedTuple

# A stranger has no cookies. The guest owns all that the paths name. The other player has an account.
CALLERS = ("stranger", "guest", "other", "curator", "admin")

PUBLIC = (200, 200, 200, 200, 200)
MOVED = (302, 302, 302, 302, 302)
NOBODY = (404, 404, 404, 404, 404)
OWNER = (404, 200, 404, 404, 404)
FINISHERS = (403, 200, 403, 403, 403)
ACCOUNTS = (302, 302, 200, 200, 200)
GUESTS = (200, 200, 302, 302, 302)
STAFF = (302, 302, 302, 200, 200)
ADMIN = (302, 302, 302, 403, 200)
# Without the CSRF cookie, every write is refused.
PLAYERS_WRITE = (403, 200, 200, 200, 200)
PLAYERS_SUBMIT = (403, 302, 302, 302, 302)
OWNER_WRITES = (403, 200, 404, 404, 404)
OWNER_SUBMITS = (403, 302, 404, 404, 404)
STAFF_SUBMIT = (403, 302, 302, 200, 200)


class Route(NamedTuple):
    request: str
    statuses: tuple[int, ...]
    # JSON under /api/ and a form elsewhere; for a GET, the query.
    fields: dict = {}

    @property
    def method(self):
        return self.request.split()[0]

    @property
    def path(self):
        return self.request.split()[1]


def _each(statuses, paths, fields=None):
    return [Route(f"GET {path}", statuses, fields or {}) for path in paths.split()]


def _model_pages(model, row, *, add=ADMIN):
    return [
        Route(f"GET /admin/{model}/", ADMIN, {"q": "a", "o": "1", "p": "1", "id__exact": f"{{{row}}}"}),
        Route(f"GET /admin/{model}/add/", add),
        Route(f"GET /admin/{model}/{{{row}}}/", MOVED),
        *[Route(f"GET /admin/{model}/{{{row}}}/{page}/", ADMIN) for page in ("change", "delete", "history")],
    ]


_GAME = {"edition": "unlimited", "language": "en"}
_NEW = _GAME | {"mode": "free", "timezone": "UTC"}
_PACK = {"title": "Ours", "language": "en"}
_MONTH = {"month": "{month}"}

API = [
    *_each(PUBLIC, "/api/me /api/results/{round} /api/series/{series} /api/ghosts/{won}"),
    *_each(PUBLIC, "/api/today /api/stats /api/rating", _GAME),
    *_each(PUBLIC, "/api/bots /api/duels"),
    Route("GET /api/matches", PUBLIC, {"page": "1"}),
    Route("POST /api/duels", PLAYERS_WRITE, _GAME),
    Route("GET /api/duels/{duel}", FINISHERS),
    Route("POST /api/duels/{duel}/decline", FINISHERS),
    Route("POST /api/duels/{duel}/end-rivalry", FINISHERS),
    *_each(OWNER, "/api/games/{game} /api/games/{won}/meaning /api/games/{won}/result"),
    *_each(PUBLIC, "/api/groups/today", _GAME),
    Route("GET /api/push", PUBLIC),
    Route("POST /api/push", (403, 422, 422, 422, 422), {"endpoint": "https://example.org/"}),
    Route("DELETE /api/push", PLAYERS_WRITE, {"endpoint": "https://example.org/"}),
    Route("POST /api/groups", PLAYERS_WRITE, {"name": "Ours"}),
    Route("POST /api/groups/join", (403, 404, 404, 404, 404), {"invite": "/groups/join/none"}),
    Route("GET /api/groups/{group}", OWNER),
    Route("GET /api/groups/{group}/table", OWNER, _MONTH),
    Route("PATCH /api/groups/{group}", OWNER_WRITES, {"timezone": "UTC", "night": {"weekday": 1, "time": "17:00"}}),
    Route("POST /api/groups/{group}/assignments", OWNER_WRITES, {"pack": "{pack}", "due": "{today}"}),
    Route("POST /api/games", OWNER_WRITES, {"assignment": "{assignment}"}),
    *_each(OWNER, "/api/assignments/{assignment}/results /api/assignments/{assignment}/results.csv"),
    Route("GET /api/words/{letter}", PUBLIC, {"language": "en"}),
    Route("PUT /api/me/word-language", PLAYERS_WRITE, {"language": "en"}),
    Route("PUT /api/me/timezone", PLAYERS_WRITE, {"timezone": "UTC"}),
    Route("PATCH /api/me", PLAYERS_WRITE, {"timezone": "UTC", "language": "en"}),
    Route("PATCH /api/stats", PLAYERS_WRITE, _GAME | {"count_streak": True}),
    Route("POST /api/games", PLAYERS_WRITE, _NEW),
    Route("POST /api/rooms", PLAYERS_WRITE, {"puzzle": "{puzzle}"}),
    Route("POST /api/matches", PLAYERS_WRITE, _GAME),
    Route("POST /api/puzzles", PLAYERS_WRITE, _GAME | {"word": "horse"}),
    Route("POST /api/packs", PLAYERS_WRITE, _PACK | {"words": [{"word": "cell"}]}),
    Route("POST /api/games", PLAYERS_WRITE, {"pack": "{pack}"}),
    Route("POST /api/rooms", PLAYERS_WRITE, {"pack": "{pack}"}),
    *_each(OWNER, "/api/packs/{pack}/results /api/packs/{pack}/results.csv"),
    *_each(OWNER, "/api/puzzles/{challenge}/results /api/puzzles/{challenge}/results.csv"),
    Route("POST /api/reports", PLAYERS_WRITE, {"kind": "missing", "language": "en", "word": "qwert"}),
    Route("POST /api/reports", OWNER_WRITES, {"kind": "bad_answer", "game": "{won}"}),
    Route("PATCH /api/games/{game}", OWNER_WRITES, {"hard": False}),
    Route("POST /api/games/{game}/guesses", OWNER_WRITES, {"word": "crane", "row": 1}),
    Route("POST /api/games/{game}/hints", OWNER_WRITES, {"number": 1}),
]

# These answer without the database.
FIXED = [
    *_each(MOVED, "/P/{puzzle}/"),
    *_each(PUBLIC, "/api/openapi.json /api/docs /catalogue/en.js /manifest-en.json /worker-en.js"),
    *_each(PUBLIC, "/favicon.ico /site/colours.css"),
    *_each(NOBODY, "/api/ /api/nothing /site/logo.png /accounts/oidc/sso/login/ /accounts/oidc/sso/login/callback/"),
    Route("GET /accounts/oidc/sso/renew/", NOBODY),
    Route("GET /gate/", MOVED, {"next": "/"}),
    *_each(MOVED, "/accounts/ /accounts/password/set/"),
]

PAGES = [
    *_each(PUBLIC, "/ /healthz /challenge/ /history/ /licences/ /p/{puzzle} /ghost/{won} /results/{round}"),
    *_each(PUBLIC, "/unlimited/ /unlimited/free/ /daily-word/sk/ /daily-word/sk/free/ /unlimited/how-to-play/"),
    *_each(PUBLIC, "/unlimited/tips/ /daily-word/cs/tips/ /daily-word/cs/tips/6/ /r/{code} /r/{code}/qr.svg"),
    *_each(PUBLIC, "/unlimited/archive/ /daily-word/sk/archive/", _MONTH),
    *_each(PUBLIC, "/words/ /words/{letter}/", {"language": "en"}),
    Route("GET /finder/", PUBLIC, {"length": "5", "somewhere": "q", "at1": "q", "page": "1"}),
    *_each(PUBLIC, "/r/{code}/tv /series/{series}"),
    *_each(PUBLIC, "/duels/ /duel/{duel} /sent/ /matches/"),
    Route("GET /duel/{duel}/play", MOVED),
    Route("POST /duels/", PLAYERS_SUBMIT, {"game": "unlimited en"}),
    Route("POST /duel/{duel}", (403, 302, 403, 403, 403), {"action": "end"}),
    *_each(NOBODY, "/results/cut-short"),
    Route("GET /race/", MOVED, {"code": "{code}"}),
    Route("GET /groups/{group}/week/", OWNER, {"week": "2027-03-08"}),
    Route("GET /metrics", NOBODY),
    Route("GET /setup/wrong/", (404, 404, 404, 404, 302)),
    *_each(FINISHERS, "/analysis/{won} /results/{round}/analysis /results/{round}/analysis/{racer}"),
    # After the analyses, which it opens.
    Route("POST /api/results/{round}/reveal", PLAYERS_WRITE),
    Route("GET /stats/", PUBLIC, _GAME | _MONTH),
    Route("GET /stats/games/", PUBLIC, {"page": "1"}),
    Route("GET /stats/carry-over/", PUBLIC),
    Route("POST /stats/carry-over/", PLAYERS_SUBMIT, {"played": "2", "won": "1"}),
    *_each(PUBLIC, "/leaderboard/ /leaderboard/live", {"board": "today"}),
    Route("GET /groups/", PUBLIC),
    Route("POST /groups/", PLAYERS_SUBMIT, {"game": "unlimited en", "group_name": "Ours"}),
    Route("GET /groups/join/{invitation}", (200, 302, 200, 200, 200)),
    *_each(OWNER, "/groups/{group}/ /groups/{group}/live /groups/{group}/boards/ /groups/{group}/members/"),
    *_each(OWNER, "/groups/{group}/week/live /groups/{group}/month/live /groups/{group}/night.ics"),
    *_each(OWNER, "/groups/{group}/honours/ /groups/{group}/settings/"),
    Route("POST /groups/{group}/settings/", OWNER_SUBMITS, {"action": "posts", "posts": "scores"}),
    *_each(PUBLIC, "/reminders/ /reminders/daily.ics", {"time": "08:00"}),
    *_each(OWNER, "/groups/{group}/screen /groups/{group}/homework/ /groups/{group}/homework.csv"),
    *_each(OWNER, "/homework/{assignment}/ /homework/{assignment}/play /homework/{assignment}/play/1"),
    *_each(OWNER, "/homework/{assignment}/{member} /groups/{group}/members/{member}/"),
    Route("POST /homework/{assignment}/", OWNER_SUBMITS, {"action": "due", "due": ""}),
    Route("POST /groups/{group}/members/{member}/", OWNER_SUBMITS, {"action": "rename", "name": "Sam"}),
    Route("GET /homework/new/", PUBLIC, {"pack": "{pack}", "group": "{group}"}),
    Route("POST /homework/new/", OWNER_SUBMITS, {"pack": "{pack}", "group": "{group}", "due": "", "starts": ""}),
    Route("GET /groups/place/none", NOBODY),
    *_each(GUESTS, "/account/move/ /continue/", {"code": "x"}),
    Route("POST /continue/", (403, 422, 302, 302, 302), {"code": "x"}),
    Route("GET /groups/{group}/month/", OWNER, _MONTH),
    Route("POST /groups/{group}/members/", OWNER_SUBMITS, {"action": "remove", "member": "0"}),
    Route("POST /groups/{group}/race", OWNER_SUBMITS, {"mode": "free"}),
    *_each(PUBLIC, "/account/ /account/data.json /accounts/password/reset/ /accounts/password/reset/done/"),
    *_each(ACCOUNTS, "/account/email/ /account/delete/ /accounts/logout/ /accounts/password/change/"),
    *_each(GUESTS, "/accounts/login/ /accounts/signup/", {"next": "/"}),
    Route("POST /accounts/login/", (403, 200, 302, 302, 302), {"login": "nobody", "password": ""}),
    Route("POST /account/delete/", (403, 302, 200, 200, 200), {"password": ""}),
    Route("GET /account/keep/", MOVED, {"next": "/"}),
    Route("GET /accounts/password/reset/key/{user}-wrong/", PUBLIC),
    *_each(PUBLIC, "/puzzles/ /pack/{pack} /packs/new/", {"page": "1"}),
    *_each(OWNER, "/packs/{pack}/ /p/{challenge}/results", {"page": "1"}),
    *_each(OWNER, "/packs/{pack}/edit/ /packs/{pack}/copy/ /packs/{pack}/delete/"),
    Route("POST /packs/new/", PLAYERS_WRITE, _PACK | {"text": "cell", "word": "atom", "clue": "", "add": ""}),
    Route("GET /privacy/", PUBLIC),
    Route("GET /accounts/connect/", (302, 302, 404, 404, 404)),
    Route("GET /accounts/invite/{site_invitation}", GUESTS),
]

ADMIN_PAGES = [
    *_each(STAFF, "/admin/ /admin/game/ /admin/jsi18n/ /admin/password_change/ /admin/password_change/done/"),
    *_each(STAFF, "/admin/game/answer/add/ /admin/game/answer/lists/ /admin/game/answer/lists/{list}.csv"),
    *_each(STAFF, "/admin/game/answer/{answer}/change/ /admin/game/guessdecision/add/ /admin/game/change/{change}/"),
    Route("GET /admin/game/answer/", STAFF, {"q": "a", "language": "en", "length": "5"}),
    *_each(STAFF, "/admin/game/guessdecision/ /admin/game/change/", {"q": "a"}),
    Route("GET /admin/game/pin/", STAFF, {"list": "{list}", "date": "2031-03-20"} | _MONTH),
    Route("GET /admin/game/refusedguess/", STAFF, {"language": "en"}),
    Route("GET /admin/game/report/", STAFF, {"page": "1"}),
    Route("POST /admin/game/answer/add/", STAFF_SUBMIT, {"list": "{list}", "text": "horse"}),
    Route("POST /admin/game/report/0/settle/", (403, 302, 302, 404, 404)),
    *_each(MOVED, "/admin/game/answer/{answer}/ /admin/game/answer/{answer}/history/"),
    Route("GET /admin/game/answer/{answer}/delete/", (302, 302, 302, 403, 403)),
    Route("GET /admin/login/", (200, 200, 200, 302, 302)),
    Route("GET /admin/logout/", (302, 302, 302, 405, 405)),
    Route("GET /admin/autocomplete/", (302, 302, 302, 403, 403)),
    *_each((302, 302, 302, 404, 404), "/admin/r/0/{user}/ /admin/nothing/"),
    Route("GET /admin/auth/user/{user}/password/", ADMIN),
    *_model_pages("auth/user", "user"),
    *_model_pages("config/invitation", "invitation_row"),
    *_each(ADMIN, "/admin/config/branding/1/change/ /admin/config/branding/1/history/"),
    Route("GET /admin/config/branding/", (302, 302, 302, 403, 302)),
    Route("GET /admin/config/branding/1/", MOVED),
    *_each((302, 302, 302, 403, 403), "/admin/config/branding/add/ /admin/config/branding/1/delete/"),
    *_model_pages("leaderboard/group", "group", add=(302, 302, 302, 403, 403)),
    *_model_pages("leaderboard/assignment", "assignment_id", add=(302, 302, 302, 403, 403)),
    *_model_pages("game/room", "room", add=(302, 302, 302, 403, 403)),
    *_model_pages("game/pack", "pack_id", add=(302, 302, 302, 403, 403)),
    *_model_pages("auth/group", "curators"),
    *_model_pages("accounts/player", "player", add=(302, 302, 302, 403, 403)),
]

ROUTES = [*API, *FIXED, *PAGES, *ADMIN_PAGES]

# All that an outsider gets of a closed site. Every other route above has to turn them away.
BEFORE_THE_GATE = {
    *["/gate/", "/healthz", "/metrics", "/catalogue/en.js", "/manifest-en.json", "/worker-en.js"],
    *["/favicon.ico", "/site/colours.css", "/site/logo.png", "/setup/wrong/"],
}
BEFORE_SIGNING_IN = {
    *["/accounts/login/", "/accounts/signup/", "/accounts/invite/{site_invitation}", "/admin/login/", "/privacy/"],
    *["/accounts/password/reset/", "/accounts/password/reset/done/", "/accounts/password/reset/key/{user}-wrong/"],
    *["/accounts/oidc/sso/login/", "/accounts/oidc/sso/login/callback/", "/accounts/logout/"],
    "/accounts/oidc/sso/renew/",
}
