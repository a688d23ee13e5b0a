"""The only hosts that the site calls. Any guest can give an address, so nothing else is ever reached."""

from collections.abc import Mapping

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from yarl import URL

from core.refusals import Refusal

# By service. One that begins with a dot stands for its subdomains, of which that service gives one to each customer.
CHATS = {
    "slack": ["hooks.slack.com"],
    "discord": ["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"],
    "teams": [".environment.api.powerplatform.com", ".logic.azure.com", ".webhook.office.com"],
    "google": ["chat.googleapis.com"],
}
PUSH_SERVICES = {
    "chrome": ["fcm.googleapis.com"],
    "safari": [".push.apple.com"],
    "firefox": ["updates.push.services.mozilla.com"],
    "edge": [".notify.windows.com"],
}
# For a host in WORDRACE_OUTBOUND_HOSTS.
OWN = "own"
_LONGEST_ADDRESS = 2000


def service_at(address: str, services: Mapping[str, list[str]]) -> str | None:
    """Return None for an address that may not be called. It is parsed just as the client that calls it will."""
    try:
        url = URL(address)
        host, port = url.host_subcomponent or "", url.port
    except ValueError:
        return None
    is_plain = (
        address.isascii() and address.isprintable() and not (url.user or url.password or {" ", "\\"} & {*address})
    )
    if settings.OUTBOUND_HOSTS is None or not is_plain or len(address) > _LONGEST_ADDRESS:
        return None
    names = {f"{host}:{port}", *([host] if url.is_default_port() else [])}
    if url.scheme in ("http", "https") and names & set(settings.OUTBOUND_HOSTS):
        return OWN
    if (url.scheme, port) != ("https", 443):
        return None
    return next((name for name, known in services.items() if any(_matches(host, each) for each in known)), None)


def check_address(address: str, services: Mapping[str, list[str]]) -> None:
    if settings.OUTBOUND_HOSTS is None:
        raise Refusal("invalid", _("This site doesn't send messages out."))
    if not service_at(address, services):
        raise Refusal("invalid", _("We can't send to that address. Check that you've copied all of it."))


def _matches(host: str, known: str) -> bool:
    return host.endswith(known) if known.startswith(".") else host == known
