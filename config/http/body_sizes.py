from django.conf import settings

from config.http.mounting import own_path

_TAKING_UPLOADS = ("/admin/", "/packs/", "/api/packs")


def most_bytes(path: str) -> int:
    """Return how large a request's body may be. The form around an upload gets the room of any other form."""
    takes_upload = own_path(path).startswith(_TAKING_UPLOADS)
    return int(settings.MAX_JSON_BYTES + (settings.MAX_UPLOAD_BYTES if takes_upload else 0))
