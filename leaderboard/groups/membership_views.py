"""Starting a group, joining one, and what its owner and members can change."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _, gettext_lazy

from accounts.identity.names import clean_name
from accounts.identity.preferences import remember
from accounts.identity.visitors import VisitorRequest
from accounts.models import MAX_NAME_LENGTH, Player
from core.api import origin_of
from core.qr_codes import qr_code
from core.refusal_pages import Offer, explained
from core.refusals import Refusal, malformed
from game import editions
from leaderboard.groups import services
from leaderboard.groups.queries import groups_of, inviting_group, memberships_of, open_rooms_of, owners_of
from leaderboard.groups.views import group_and_variant, group_context
from leaderboard.models import Group
from leaderboard.statistics.results import Variant

DAY_CHOICES = {"weekdays": [1, 2, 3, 4, 5]}


def own_groups(request: VisitorRequest) -> HttpResponse:
    problem = None
    if request.method == "POST":
        try:
            slug, _space, language = request.POST.get("game", "").partition(" ")
            variant = Variant(editions.offered(slug, language), language)
            name = clean_name(request.POST.get("group_name", ""))
            days = DAY_CHOICES.get(request.POST.get("days", ""))
            group = services.create_group(
                _named_player(request), name, variant, days, is_class="is_class" in request.POST
            )
            return redirect("group-members", group.id)
        except Refusal as refusal:
            problem = refusal
    own = list(groups_of(request.visitor.player))
    return _form_page(request, "leaderboard/groups.html", problem, groups=own, racing=open_rooms_of(own))


@explained(
    gettext_lazy("This invite has expired"),
    gettext_lazy("The group has a new link, or it's been deleted. Ask whoever invited you for a new one."),
    Offer(gettext_lazy("Your groups"), reverse_lazy("groups")),
)
def join(request: VisitorRequest, invitation: str) -> HttpResponse:
    group, problem = inviting_group(invitation), None
    if group.memberships.filter(player=request.visitor.player.id).exists():
        return redirect(group.path)
    if request.method == "POST":
        try:
            return redirect(services.join_group(_named_player(request), invitation).path)
        except Refusal as refusal:
            problem = refusal
    return _form_page(request, "leaderboard/group_join.html", problem, group=group, inviting=group)


def members(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    (group, variant), problem = group_and_variant(request, group_id, for_pupils=True), None
    if request.method == "POST":
        try:
            return _change(request, group)
        except Refusal as refusal:
            problem = refusal
    memberships, owners, viewer = memberships_of(group), owners_of(group), request.visitor.player
    if group.is_class and viewer.id not in owners:
        memberships = [each for each in memberships if each.player_id in (*owners, viewer.id)]
    return _form_page(
        request,
        "leaderboard/group_members.html",
        problem,
        memberships=memberships,
        known_as=next((each.player.name for each in memberships if each.player_id == request.visitor.player.id), ""),
        owns=viewer.id in owners,
        invitation=origin_of(request) + group.invitation_path,
        **group_context(group, variant),
    )


def big_screen(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    group, _variant = group_and_variant(request, group_id)
    invitation = origin_of(request) + group.invitation_path
    context = {"group": group, "invitation": invitation, "qr": qr_code(invitation)}
    return render(request, "leaderboard/group_screen.html", context)


def _change(request: VisitorRequest, group: Group) -> HttpResponse:
    player = request.visitor.stored_player()
    match request.POST.get("action"):
        case "replace-link":
            services.replace_invitation(player, group.id)
            messages.success(request, _("The invite link is new. The old one no longer works."))
        case "remove":
            services.remove_member(player, group.id, chosen_member(request))
            messages.success(request, _("Removed. To keep them from joining again, replace the invite link."))
        case "leave":
            services.leave_group(player, group.id)
            messages.success(request, _("You've left the group."))
            return redirect("groups")
        case "delete":
            services.delete_group(player, group.id)
            messages.success(request, _("The group is deleted."))
            return redirect("groups")
        case _:
            raise malformed()
    return redirect("group-members", group.id)


def chosen_member(request: VisitorRequest) -> int:
    try:
        return int(forms.IntegerField().clean(request.POST.get("member")))
    except forms.ValidationError:
        raise malformed() from None


def _named_player(request: VisitorRequest) -> Player:
    """A guest is asked for a name, because the other members have to call them something."""
    name = request.visitor.player.name or clean_name(request.POST.get("name", ""))
    player = request.visitor.stored_player()
    remember(player, name=name)
    return player


def _form_page(request: VisitorRequest, template: str, problem: Refusal | None, **context: object) -> HttpResponse:
    context |= {"problem": problem, "name_length": MAX_NAME_LENGTH}
    return render(request, template, context, status=problem.status if problem else 200)
