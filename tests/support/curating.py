"""Curators: in process through Django's test client, or on a real server."""

import io
import re
import secrets

import httpx
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.auth.models import Group, User
from django.test import Client
from openpyxl import Workbook

from game.models import Answer
from tests.support.waiting import DEADLINE

PASSWORD = "a curator's password"
ANSWERS, GUESSES, CALENDAR = "/admin/game/answer/", "/admin/game/guessdecision/", "/admin/game/pin/"
REPORTS, HISTORY = "/admin/game/report/", "/admin/game/change/"
REFUSED = "/admin/game/refusedguess/"


class Curator:
    def __init__(self, name="cora"):
        self.user = User.objects.create_user(name, password=PASSWORD)
        self.user.groups.add(Group.objects.get(name="Curators"))
        self.client = Client()
        self.client.force_login(self.user)

    def read(self, path, **query):
        response = self.client.get(path, query)
        assert response.status_code == 200
        return response

    def send(self, path, **fields):
        response = self.client.post(path, fields, follow=True)
        assert response.status_code == 200
        return response

    def agree(self, question):
        """Say yes on the page that asks before a change."""
        fields = {}
        for name, value in question.context["fields"]:
            fields.setdefault(name, []).append(value)
        return self.send(question.wsgi_request.get_full_path(), **fields)

    def act(self, action, **selection):
        """Tick some answers, and run an action on them."""
        self.read(ANSWERS)
        ticked = list(Answer.objects.filter(**selection).values_list("pk", flat=True))
        return self.send(ANSWERS, action=action, _selected_action=ticked)

    def found(self, **query):
        return [answer.word for answer in self.read(ANSWERS, **query).context["cl"].result_list]


def enrol(server):
    """A new member of the Curators group on a real server. Gives their name."""
    name = f"curator-{secrets.token_hex(4)}"
    server.query(
        "INSERT INTO auth_user (username, password, is_superuser, is_staff, is_active, first_name, last_name, email,"
        " date_joined) VALUES (%s, %s, false, true, true, '', '', '', '2026-01-01')",
        name,
        PBKDF2PasswordHasher().encode(PASSWORD, "salt", iterations=1),
    )
    server.query(
        "INSERT INTO auth_user_groups (user_id, group_id) SELECT u.id, g.id FROM auth_user u, auth_group g"
        " WHERE u.username = %s AND g.name = 'Curators'",
        name,
    )
    return name


class RemoteCurator:
    def __init__(self, server):
        self.http = httpx.Client(base_url=server.url, timeout=DEADLINE, follow_redirects=True, verify=False)
        self.http.get("/admin/login/")
        self.send("/admin/login/?next=/admin/", username=enrol(server), password=PASSWORD)

    def send(self, path, **fields):
        response = self.http.post(path, data=fields, headers={"X-CSRFToken": self.http.cookies["csrftoken"]})
        assert response.status_code == 200
        return response.text


def confirmation(preview):
    return re.search(r'name="confirmed" value="([^"]+)"', preview)[1]


def workbook(*sheets):
    """The bytes of an .xlsx file. Each sheet is a list of rows."""
    book, content = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()
