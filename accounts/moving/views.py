from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.data.merging import belongings
from accounts.identity.visitors import VisitorRequest
from accounts.moving import services
from core.api import origin_of
from core.qr_codes import qr_code
from core.refusals import Refusal


@never_cache
def move(request: VisitorRequest) -> HttpResponse:
    """On the device that a guest comes from. Someone with an account just signs in."""
    if request.user.is_authenticated:
        return redirect("account")
    if request.method == "POST":
        services.new_code(request.visitor.stored_player())
        return redirect("move")
    address, code = origin_of(request) + reverse("continue"), services.current_code(request.visitor.player)
    context = {
        "address": address.partition("://")[2],
        "code": code,
        "qr": code and qr_code(f"{address}?code={code.code}"),
    }
    with timezone.override(request.visitor.player.timezone):
        return render(request, "account/move.html", context)


@never_cache
def continue_here(request: VisitorRequest) -> HttpResponse:
    """On the device that they go to."""
    if request.user.is_authenticated:
        return redirect("account")
    problem = None
    if request.method == "POST":
        try:
            services.go_on_as(
                request.visitor, request.POST.get("code", ""), bring_along=request.POST.get("keep") == "yes"
            )
            messages.success(request, _("Welcome back! Your games are here."))
            return redirect("home")
        except Refusal as refusal:
            problem = refusal
    typed = request.POST.get("code") or request.GET.get("code", "")
    context = {"problem": problem, "code": typed, "belongings": belongings(request.visitor.guest())}
    return render(request, "account/continue.html", context, status=problem.status if problem else 200)
