"""A site with a passphrase or a door for accounts only, and the admin's form for its look."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tests.support.accounts import submit

PHRASE = "modrá veľryba"
LOOK_FORM = "/admin/config/branding/1/change/"


def give_passphrase(player, phrase=PHRASE, query=""):
    return submit(player, f"/gate/{query}", passphrase=phrase)


def picture(kind="PNG", size=(300, 100), tail=b""):
    file = BytesIO()
    Image.new("RGB", size, "teal").save(file, kind)
    return SimpleUploadedFile("logo.png", file.getvalue() + tail)
