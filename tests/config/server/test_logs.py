import logging

import pytest
from django.db import IntegrityError
from django.test import Client

from config.server.logs import Discreet


@pytest.mark.django_db
def test_a_crash_is_logged_with_its_lines_but_without_the_row_or_the_link(caplog, monkeypatch):
    row = "Failing row contains (7, horse)"

    def crash(*arguments):
        try:
            raise ValueError(f"check failed\nDETAIL: {row}")
        except ValueError as error:
            raise IntegrityError(*error.args) from error

    monkeypatch.setattr("game.rooms.views.find_room", crash)
    caplog.handler.setFormatter(Discreet())
    with caplog.at_level(logging.ERROR):
        assert Client(raise_request_exception=False).get("/r/SECRET").status_code == 500
    assert "Internal Server Error: /r/<str:code>" in caplog.text
    assert "ValueError: check failed" in caplog.text
    assert "in crash" in caplog.text
    assert "horse" not in caplog.text
    assert "SECRET" not in caplog.text
