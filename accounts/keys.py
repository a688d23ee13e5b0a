from django.conf import settings


def cookie_keys() -> list[str]:
    """Return the secret key, and then the earlier ones whose cookies may still be in browsers."""
    return [settings.SECRET_KEY, *settings.EARLIER_KEYS]
