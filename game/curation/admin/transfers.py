"""Answers on their way in and out."""

from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _, pgettext

from game.curation.admin.base import CurationAdmin, admin_url, all_or_nothing, curator, tell_of, unchanged
from game.curation.admin.forms import ColumnsForm, ImportForm, list_id, named_list
from game.curation.files.answers import FORMATS, WordColumn, pick_columns
from game.curation.files.tables import Table
from game.curation.queries import FEW_UNUSED, answer_lists, list_name, stocks
from game.curation.services.previews import preview_import
from game.curation.services.words import add_answers
from game.models import Answer
from game.words import lexicon

MAX_LINES_SHOWN = 2000
_SALT, _TABLE_SALT = "game.admin.import", "game.admin.import.table"
# Each tick is a field of the form, and Django takes a thousand.
_MAX_TICKS_A_TABLE = 490


def import_page(pages: CurationAdmin[Answer], request: HttpRequest) -> HttpResponse:
    """The page carries what was read and previewed: nothing is stored, and any process can take the next step."""
    try:
        if "confirmed" in request.POST:
            return _confirm(request)
        if "table" in request.POST and (chosen := ColumnsForm(request.POST)).is_valid():
            name, rows, notes = signing.loads(request.POST["table"], salt=_TABLE_SALT)
            table = Table(rows, notes)
            return _preview(pages, request, name, table, pick_columns(table, **chosen.cleaned_data))
    except signing.BadSignature:
        messages.error(request, unchanged(_("That preview is out of date.")))
        return redirect(admin_url("answer_add"))
    form = ImportForm(request.POST or None, request.FILES or None, initial={"list": request.GET.get("list")})
    if not form.is_valid():
        return pages.page(request, "import", _("Add answers"), form=form)
    return _preview(pages, request, *(form.cleaned_data[field] for field in ("list", "table", "column")))


def _preview(
    pages: CurationAdmin[Answer], request: HttpRequest, name: str, table: Table, column: WordColumn
) -> HttpResponse:
    edition, language = named_list(name)
    preview = preview_import(edition, language.code, column.cells, column.meanings)
    outcomes = [
        (pgettext("lines of an import", "Refused"), preview.refused, False),
        (pgettext("lines of an import", "To be added"), preview.added, True),
        (pgettext("lines of an import", "Answers that get a new meaning"), preview.defined, True),
        (pgettext("lines of an import", "Skipped"), preview.skipped, False),
    ]
    tables = [
        (title, len(lines), lines[: _MAX_TICKS_A_TABLE if ticked else MAX_LINES_SHOWN], ticked)
        for title, lines, ticked in outcomes
        if lines
    ]
    with_ticks = [line.word for _title, _count, lines, ticked in tables if ticked for line in lines]
    return pages.page(
        request,
        "import_preview",
        _("Preview for %(list)s") % {"list": list_name(edition, language)},
        preview=preview,
        column=column,
        outcomes=tables,
        list=name,
        table=_carried(name, table) if len(column.columns) > 1 else "",
        confirmed=signing.dumps([name, preview.new_words, preview.meanings], salt=_SALT, compress=True),
        with_ticks=" ".join(with_ticks),
    )


def _carried(name: str, table: Table) -> str:
    """Empty for the rare workbook that unpacks to more than a form may hold."""
    carried = signing.dumps([name, table.rows, table.notes], salt=_TABLE_SALT, compress=True)
    return carried if len(carried) <= settings.MAX_UPLOAD_BYTES else ""


def _confirm(request: HttpRequest) -> HttpResponse:
    name, words, *more = signing.loads(request.POST["confirmed"], salt=_SALT)
    # A preview from the first release has no meanings.
    meanings = more[0] if more else {}
    edition, language = named_list(name)
    unticked = set(request.POST.get("with_ticks", "").split()) - set(request.POST.getlist("ticked"))
    words = [word for word in words if word not in unticked]
    meanings = {word: meaning for word, meaning in meanings.items() if word not in unticked}
    if not words and not meanings:
        messages.info(request, unchanged(_("No line was ticked.")))
        return redirect(admin_url("answer_add", list=name))
    with all_or_nothing(request):
        tell_of(request, [add_answers(curator(request), edition, language.code, words, meanings)])
    return redirect(admin_url("answer_changelist", edition=edition.slug, language=language.code))


def lists_page(pages: CurationAdmin[Answer], request: HttpRequest) -> HttpResponse:
    counted = stocks()
    lists = [
        (list_id(*each), list_name(*each), [stock for stock in counted if (stock.edition, stock.language) == each])
        for each in answer_lists()
    ]
    return pages.page(request, "lists", _("Totals and export"), lists=lists, formats=list(FORMATS), few=FEW_UNUSED)


def export(request: HttpRequest, name: str, suffix: str) -> HttpResponse:
    edition, language = named_list(name)
    if suffix not in FORMATS:
        raise Http404
    write, content_type = FORMATS[suffix]
    disposition = f'attachment; filename="answers-{edition.slug}-{language.code}.{suffix}"'
    content = write(lexicon.answers(edition.slug, language.code))
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
