"""The account pages' forms, as a player in process or on a real server sends them."""

from uuid import uuid4

from django.contrib.auth.models import User

from tests.support.players import LocalPlayer

PASSWORD = "tři zelené hrušky"


def new_name():
    """For a server that other tests share. Only digits, because random letters may spell something rude."""
    return f"player-{uuid4().int % 10**8:08}"


def submit(player, path, **fields):
    if isinstance(player, LocalPlayer):
        return player.client.post(path, fields)
    return player.http.post(path, data=fields, headers={"X-CSRFToken": player.http.cookies["csrftoken"]})


def accepted(response):
    """Where an accepted form leads."""
    assert response.status_code == 302, response.text
    return response.headers["Location"]


def problems(response):
    """The errors of a refused form, in process."""
    assert response.status_code == 200
    return [error for errors in response.context["form"].errors.values() for error in errors]


def sign_up(player, name="Ada", **fields):
    return accepted(submit(player, "/accounts/signup/", username=name, password1=PASSWORD, **fields))


def try_sign_in(player, name="Ada", password=PASSWORD, **fields):
    return submit(player, "/accounts/login/", login=name, password=password, **fields)


def sign_in(player, name="Ada", *, keep=None, **fields):
    """`keep` is the answer to the question about the guest, which must then be asked."""
    onward = accepted(try_sign_in(player, name, **fields))
    assert onward.startswith("/account/keep/") == (keep is not None)
    return onward if keep is None else accepted(submit(player, onward, keep="yes" if keep else "no"))


def sign_out(player):
    return accepted(submit(player, "/accounts/logout/"))


def delete_account(player):
    return accepted(submit(player, "/account/delete/", password=PASSWORD))


def me(player):
    return player.ok(player.get("/api/me"))


def download(player):
    return player.ok(player.get("/account/data.json"))


def signed_in_as(player):
    account = download(player)["account"]
    return account and account["username"]


def administrator():
    admin = LocalPlayer()
    admin.client.force_login(User.objects.create_superuser("root", password=PASSWORD))
    return admin
