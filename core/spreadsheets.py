import csv
import io
import re
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header

# Also after a separator, because a spreadsheet that expects the other one begins a cell there.
_FORMULA_START = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+@-])""")


def spreadsheet(name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    """Return a CSV file as Excel opens it in the reader's language. No cell can be a formula."""
    text = io.StringIO()
    # Where the comma is the decimal sign, Excel parts columns at semicolons.
    writer = csv.writer(text, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    writer.writerows([_FORMULA_START.sub("'", str(cell)) for cell in row] for row in rows)
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=f"{name}.csv")}
    # Without the byte-order mark, Excel garbles accents.
    return HttpResponse(text.getvalue().encode("utf-8-sig"), content_type="text/csv; charset=utf-8", headers=headers)
