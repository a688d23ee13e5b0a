"""Going on as the same guest in another browser."""

import re
from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from accounts.data.merging import merge
from accounts.identity.visitors import Visitor
from accounts.models import MoveCode, Player
from accounts.signin import wrong_tries
from core import limits
from core.refusals import Refusal

LASTS = timedelta(minutes=10)
# Nothing that is easily misread.
_SYMBOLS, _LENGTH = "2345679BFGHJKLMQRSTWXZ", 10


def new_code(guest: Player) -> MoveCode:
    """It replaces their last."""
    facts = {"code": get_random_string(_LENGTH, _SYMBOLS), "expires_at": timezone.now() + LASTS}
    return MoveCode.objects.update_or_create(player=guest, defaults=facts)[0]


def current_code(guest: Player) -> MoveCode | None:
    return MoveCode.objects.filter(player=guest.id, expires_at__gt=timezone.now()).first()


def go_on_as(visitor: Visitor, typed: str, *, bring_along: bool) -> Player:
    """Make this browser the code's guest. What it has played so far is added to theirs only if asked."""
    valid = MoveCode.objects.filter(code=re.sub("[^A-Z0-9]", "", typed.upper()), expires_at__gt=timezone.now())
    quotas = limits.quotas_of("move_codes", visitor.address, *settings.LIMITS["misses"])
    found = wrong_tries.attempt(quotas, valid.select_related("player").first)
    # Of two who try one code at once, only one deletes it.
    if not (found and valid.delete()[0]):
        raise Refusal("invalid", _("That code is wrong, used or too old. Get a new one on the other device."))
    if bring_along and (earlier := visitor.guest()) and earlier != found.player:
        merge(earlier, found.player)
    visitor.guest_id, visitor.player = found.player_id, found.player
    return found.player
