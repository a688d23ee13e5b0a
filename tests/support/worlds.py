"""One caller of each kind on a real server, and one of everything that a route can name."""

import json
from datetime import UTC, datetime
from urllib.parse import quote

import httpx

from tests.support.accounts import accepted, new_name, sign_up, submit
from tests.support.players import RemotePlayer
from tests.support.waiting import DEADLINE

MARKUP = "<img src=x onerror=alert(1)>\"'"
# The answer of a game that nobody finishes.
SECRET = "zebra"


class World:
    def __init__(self, server):
        self.server = server
        self.guest = RemotePlayer(server, MARKUP)
        self.callers = {"guest": self.guest} | {role: RemotePlayer(server) for role in ("other", "curator", "admin")}
        self.names = {"month": f"{datetime.now(UTC):%Y-%m}", "letter": "q", "list": "unlimited.en"}
        self._stranger = httpx.Client(base_url=server.url, timeout=DEADLINE, verify=False)
        self._open_accounts()
        self._play()
        self._teach()
        self._curate()
        self._invite()

    def ask(self, caller, route, **changed):
        """`changed` replaces names in the path, and fields."""
        names = self.names | changed
        path = route.path.format(**{name: quote(str(each), "", errors="replace") for name, each in names.items()})
        fields = {name: each.format(**names) if isinstance(each, str) else each for name, each in route.fields.items()}
        fields |= {name: each for name, each in changed.items() if name in fields}
        self._stranger.cookies.clear()
        http = self.callers[caller].http if caller in self.callers else self._stranger
        if route.method == "GET":
            return http.get(path, params=fields)
        headers = {"X-CSRFToken": http.cookies.get("csrftoken", "")}
        body = {"content": json.dumps(fields)} if path.startswith("/api/") else {"data": fields}
        return http.request(route.method, path, headers=headers, **body)

    def _one(self, sql, *values):
        return self.server.query(sql, *values)[0][0]

    def _open_accounts(self):
        ids = {}
        for role in ("other", "curator", "admin"):
            sign_up(self.callers[role], name := new_name())
            ids[role] = self._one("SELECT id FROM auth_user WHERE username = %s", name)
        curators = self._one("SELECT id FROM auth_group WHERE name = 'Curators'")
        query = self.server.query
        query("UPDATE auth_user SET is_staff = true WHERE id IN (%s, %s)", ids["curator"], ids["admin"])
        query("UPDATE auth_user SET is_superuser = true WHERE id = %s", ids["admin"])
        query("INSERT INTO auth_user_groups (user_id, group_id) VALUES (%s, %s)", ids["curator"], curators)
        self.names |= {"user": ids["other"], "curators": curators}

    def _play(self):
        guest = self.guest
        code = guest.open_room()
        seat = guest.join(code)
        seat.send("start")
        won = seat.wait_for_start()["game"]
        seat.guess(self.server.answer(won["puzzle"]), 1)
        results = seat.until(lambda state: state["phase"] == "results")["results"]
        seat.close()
        group = accepted(submit(guest, "/groups/", game="unlimited en", group_name=MARKUP)).split("/")[2]
        game = guest.open(puzzle=RemotePlayer(self.server).challenge(SECRET))
        guest.ok(guest.call("PATCH", f"/api/groups/{group}", {"night": {"weekday": 1, "time": "03:00"}}))
        duel = guest.ok(guest.post("/api/duels", edition="unlimited"))["duel"]
        guest.ok(guest.post(f"/api/duels/{duel}/decline"))
        self.names |= {
            "duel": duel,
            "code": code,
            "room": self._one("SELECT id FROM game_room WHERE code = %s", code),
            "pack": guest.pack(f"cell:{MARKUP}", title=MARKUP),
            "pack_id": self._one("SELECT max(id) FROM game_pack"),
            "challenge": guest.challenge("horse"),
            "won": won["id"],
            "round": results.split("/")[2],
            "series": seat.state["series"].split("/")[2],
            "racer": seat.state["you"],
            "game": game["id"],
            "puzzle": game["puzzle"],
            "group": group,
            "invitation": self._one("SELECT invitation FROM leaderboard_group WHERE id = %s", group.replace("-", "")),
            "player": self._one("SELECT player_id FROM game_game WHERE id = %s", game["id"].replace("-", "")),
        }

    def _teach(self):
        guest, group = self.guest, self.names["group"]
        made = guest.ok(guest.post(f"/api/groups/{group}/assignments", pack=self.names["pack"], daily=True))
        pupil = RemotePlayer(self.server)
        pupil.ok(pupil.post("/api/groups/join", invite=self.names["invitation"]))
        self.names |= {
            "assignment": made["assignment"],
            "assignment_id": self._one("SELECT max(id) FROM leaderboard_assignment"),
            "member": self._one("SELECT max(id) FROM leaderboard_membership"),
            "today": f"{datetime.now(UTC):%Y-%m-%d}",
        }

    def _invite(self):
        form = {"note": MARKUP, "places": "1", "expires_at_0": "2999-01-01", "expires_at_1": "12:00"}
        accepted(submit(self.callers["admin"], "/admin/config/invitation/add/", **form))
        row, token = self.server.query("SELECT id, token FROM config_invitation")[-1]
        self.names |= {"invitation_row": row, "site_invitation": token}

    def _curate(self):
        form = {"language": "en", "words": "qzqzq", "verdict": "allow"}
        accepted(submit(self.callers["curator"], "/admin/game/guessdecision/add/", **form))
        self.names |= {
            "answer": self._one("SELECT min(id) FROM game_answer"),
            "change": self._one("SELECT max(id) FROM game_change"),
        }
