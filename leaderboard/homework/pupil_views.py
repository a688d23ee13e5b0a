"""An owner's page about one member, and a pupil's personal link."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _, gettext_lazy
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from core.api import origin_of
from core.qr_codes import qr_code
from core.refusal_pages import Offer, explained
from core.refusals import Refusal, malformed, not_found
from leaderboard.groups.membership_views import chosen_member
from leaderboard.groups.services import add_owner, check_owner
from leaderboard.groups.views import group_and_variant, group_context
from leaderboard.homework import pupils, queries


@never_cache
def member(request: VisitorRequest, group_id: UUID, membership_id: int) -> HttpResponse:
    (group, variant), problem = group_and_variant(request, group_id), None
    check_owner(request.visitor.player, group)
    others = {each.id: each for each in queries.pupils_of(group)}
    if not (shown := others.pop(membership_id, None)):
        raise not_found()
    if request.method == "POST":
        try:
            return _change(request, group_id, membership_id)
        except Refusal as refusal:
            problem = refusal
    link = shown.link and origin_of(request) + reverse("place", args=[shown.link])
    context = {
        "member": shown,
        "others": others.values(),
        "link": link,
        "qr": link and qr_code(link),
        "problem": problem,
    }
    page = "leaderboard/homework/member.html"
    return render(request, page, context | group_context(group, variant), status=problem.status if problem else 200)


@never_cache
@explained(
    gettext_lazy("This link has been replaced"),
    gettext_lazy("Ask your teacher for your new one."),
    Offer(gettext_lazy("Your groups"), reverse_lazy("groups")),
)
def place(request: VisitorRequest, link: str) -> HttpResponse:
    found, problem = pupils.linked_place(link), None
    if queries.place_of(request.visitor.player.id, found.group) == found:
        return redirect("group-homework", found.group_id)
    if request.method == "POST":
        try:
            return redirect("group-homework", pupils.enter_place(request.visitor.stored_player(), link).group_id)
        except Refusal as refusal:
            problem = refusal
    context = {"place": found, "problem": problem}
    return render(request, "leaderboard/homework/place.html", context, status=problem.status if problem else 200)


def _change(request: VisitorRequest, group_id: UUID, membership_id: int) -> HttpResponse:
    who = (request.visitor.player, group_id, membership_id)
    match request.POST.get("action"):
        case "rename":
            pupils.rename(*who, request.POST.get("name", ""))
        case "link":
            pupils.replace_link(*who)
        case "merge":
            pupils.merge(*who, chosen_member(request))
        case "owner":
            add_owner(*who)
            return redirect("group-members", group_id)
        case _:
            raise malformed()
    messages.success(request, _("Saved."))
    return redirect(request.path)
