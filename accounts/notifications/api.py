from typing import Annotated

from ninja import Router, Schema
from pydantic import Field

from accounts.identity.visitors import VisitorRequest
from accounts.notifications import push
from core import limits
from core.api import REFUSALS, Body, RefusalOut, origin_of
from core.lanes import Lane, in_lane

router = Router(tags=["reminders"])
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_+/-]{16,100}={0,2}$")]


class Keys(Body):
    p256dh: Key
    auth: Key


class Endpoint(Body):
    endpoint: str


class Subscription(Endpoint):
    keys: Keys


class KeyOut(Schema):
    key: str


class SubscribedOut(Schema):
    subscribed: bool


@router.get("/push", response={200: KeyOut, REFUSALS: RefusalOut})
@in_lane(Lane.SLOW)
def read_push_key(request: VisitorRequest) -> dict[str, str]:
    from accounts.notifications.sealing import public_key

    return {"key": public_key(push.private_key())}


@router.post("/push", response={200: SubscribedOut, REFUSALS: RefusalOut})
def subscribe(request: VisitorRequest, body: Subscription) -> dict[str, bool]:
    limits.spend("rooms", request.visitor.address)
    push.subscribe(request.visitor, body.endpoint, body.keys.model_dump(), origin_of(request))
    return {"subscribed": True}


@router.delete("/push", response={200: SubscribedOut, REFUSALS: RefusalOut})
def unsubscribe(request: VisitorRequest, body: Endpoint) -> dict[str, bool]:
    push.unsubscribe(request.visitor.player, body.endpoint)
    return {"subscribed": False}
