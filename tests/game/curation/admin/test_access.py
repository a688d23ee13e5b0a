import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.urls import reverse

from game.models import Change
from tests.support.curating import ANSWERS, CALENDAR, GUESSES, HISTORY, PASSWORD, REFUSED, REPORTS

PAGES = [
    *(ANSWERS, GUESSES, CALENDAR, REPORTS, HISTORY, REFUSED),
    *(f"{ANSWERS}add/", f"{ANSWERS}lists/", f"{ANSWERS}lists/unlimited.en.txt", f"{GUESSES}add/"),
]


def sign_in(client, name, password=PASSWORD):
    return client.post("/admin/login/?next=/admin/", {"username": name, "password": password}, follow=True)


def test_joining_the_group_is_all_it_takes_to_get_in(db, client):
    user = User.objects.create_user("petra", password=PASSWORD)
    assert "staff account" in sign_in(client, "petra").text
    Group.objects.get(name="Curators").user_set.add(user)
    (app,) = sign_in(client, "petra").context["app_list"]
    names = [model["name"] for model in app["models"]]
    assert names == [
        "Answers",
        "Calendar",
        "Guesses",
        "History entries",
        "Refused guesses",
        "Reports",
    ]
    assert [client.get(page).status_code for page in PAGES] == [200] * len(PAGES)


def test_wrong_passwords_are_limited(curator, client):
    for _ in range(5):
        sign_in(client, "cora", "wrong")
    assert "Too many wrong passwords" in sign_in(client, "cora").text


def test_a_curator_can_do_nothing_else(curator):
    assert curator.user.get_all_permissions() == {"game.curate"}
    lists = {reverse(f"admin:{m._meta.app_label}_{m._meta.model_name}_changelist") for m in admin.site._registry}
    assert {curator.client.get(page).status_code for page in lists - set(PAGES)} == {403}


def test_other_staff_and_former_curators_cannot_curate(curator):
    curator.user.groups.clear()
    for page in [*PAGES, f"{HISTORY}1/", f"{REPORTS}1/settle/", f"{ANSWERS}1/change/"]:
        assert curator.client.get(page).status_code == 403
        assert curator.client.post(page, {"language": "en", "words": "horse", "verdict": "block"}).status_code == 403
    assert not Change.objects.exists()


@pytest.mark.parametrize("page", PAGES)
def test_a_visitor_is_sent_to_sign_in(db, client, page):
    assert client.get(page).url.startswith("/admin/login/")
