"""Finding a room, and closing or deleting it."""

from django import forms
from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _, pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.moderation.admin_pages import ModerationAdmin, label
from game.models import Room, Seat
from game.rooms.moderating import close_room, delete_room

label(
    Room,
    pgettext_lazy("moderation", "room"),
    pgettext_lazy("moderation", "rooms"),
    code=pgettext_lazy("of a room", "code"),
    locked=pgettext_lazy("of a room", "locked"),
    is_match=_("a match of strangers"),
    created_at=_("created"),
)


class _RoomForm(forms.ModelForm[Room]):
    class Meta:
        help_texts = {"is_match": ""}


@admin.register(Room)
class RoomAdmin(ModerationAdmin[Room]):
    form = _RoomForm
    details_template = "admin/moderation/room.html"
    list_display = ["code", "host_name", "connected", "locked", "created_at"]
    list_filter = ["is_match", "locked"]
    search_fields = ["code", "seats__name"]
    search_help_text = _("By code, or by the name of anyone in it.")
    ordering = ["-id"]
    fields = readonly_fields = ("host_name", "locked", "is_match", "created_at")
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        seats = Seat.objects.filter(room=OuterRef("id"), left_at=None, bot="").exclude(name="")
        count = seats.values("room").annotate(count=Count("id")).values("count")
        return super().get_queryset(request).select_related("host").annotate(people=Subquery(count))

    @admin.display(description=pgettext_lazy("of a room", "host"))
    def host_name(self, room: Room) -> str:
        return room.host.name if room.host else ""

    @admin.display(description=_("here now"))
    def connected(self, room: Room) -> int:
        return vars(room)["people"] or 0

    @admin.action(description=_("Close the room"), permissions=["change"])
    def close(self, request: HttpRequest, rooms: QuerySet[Room]) -> None:
        for room in (chosen := list(rooms)):
            close_room(room.id)
        self.report(request, chosen, _("Room closed"))

    def buttons(self, row: Room) -> list[str]:
        return [] if row.closed else ["close"]

    def consequences(self, row: Room) -> StrOrPromise:
        return _("Everyone is put out, and its link stops working. The results of its rounds stay.")

    def save_model(self, request: HttpRequest, obj: Room, form: object, change: bool) -> None:
        """Nothing is editable, and saving the row as it was read would undo a change made since."""

    def delete_model(self, request: HttpRequest, obj: Room) -> None:
        delete_room(obj.id)
