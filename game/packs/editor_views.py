from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.refusals import Refusal, malformed
from game import editions
from game.curation.files.reading import too_many_bytes
from game.models import Pack
from game.packs import lists, words
from game.packs.draft import Draft
from game.packs.services import create_pack, delete_packs, edit_pack
from game.packs.views import owned_pack
from game.rules import packs
from game.rules.editions import EDITIONS
from wordlists.languages import OTHER


def new(request: VisitorRequest) -> HttpResponse:
    return _editor(request, Draft("", editions.own_language(get_language())))


def copy(request: VisitorRequest, key: str) -> HttpResponse:
    draft = Draft.of(owned_pack(request, key))
    draft.title = Truncator(_("Copy of %(title)s") % {"title": draft.title}).chars(packs.LONGEST_TITLE)
    return _editor(request, draft)


def edit(request: VisitorRequest, key: str) -> HttpResponse:
    pack = owned_pack(request, key)
    return _editor(request, Draft.of(pack), pack)


def delete(request: VisitorRequest, key: str) -> HttpResponse:
    pack = owned_pack(request, key)
    if request.method != "POST":
        return render(request, "game/packs/delete.html", {"pack": pack})
    delete_packs(Pack.objects.filter(id=pack.id))
    messages.success(request, _("“%(title)s” is deleted.") % {"title": pack.title})
    return redirect("my-puzzles")


def _editor(request: VisitorRequest, draft: Draft, pack: Pack | None = None) -> HttpResponse:
    if request.method == "POST":
        language = pack.language if pack else request.POST.get("language", draft.language)
        if not pack and language not in _languages():
            raise malformed()
        draft = Draft.posted(request.POST, language)
        try:
            if saved := _submit(request, draft, pack):
                return redirect("pack-results", saved.key)
        except Refusal as refusal:
            draft.problems.append(refusal.message)
    lines = list(zip(draft.entries, words.line_problems(draft.language, draft.lines), strict=True))
    context = {
        "pack": pack,
        "draft": draft,
        "lines": lines,
        "unfit": [(place, problem) for place, (_line, problem) in enumerate(lines, 1) if problem],
        "languages": _languages(),
        "limits": packs,
        "max_bytes": settings.MAX_UPLOAD_BYTES,
        "too_large": too_many_bytes().message,
    }
    return render(request, "game/packs/editor.html", context)


def _submit(request: VisitorRequest, draft: Draft, pack: Pack | None) -> Pack | None:
    """None if there is something for its owner to look at first."""
    limits.spend("puzzles", request.visitor.address)
    if change := {"swap": draft.swap, "pair": draft.pair, "columns": draft.use_columns}.get(request.POST.get("do", "")):
        change()
        return None
    if draft.text.strip():
        draft.add(lists.read_text(draft.text, draft.language))
        draft.text = ""
    if upload := request.FILES.get("file"):
        # Reading a file is dear, so it takes from the smaller allowance.
        limits.spend("rooms", request.visitor.address)
        draft.add(lists.read_file(upload.name or "", upload, draft.language))
    if "add" in request.POST or draft.notes or any(words.line_problems(draft.language, draft.lines)):
        return None
    if pack is None:
        return create_pack(request.visitor.stored_player(), draft.title, draft.language, draft.lines)
    edit_pack(pack, draft.title, draft.lines)
    return pack


def _languages() -> dict[str, str]:
    names = {each.code: each.name for edition in EDITIONS.values() for each in editions.languages_of(edition)}
    return names | {OTHER.code: pgettext("language", "Other")}
