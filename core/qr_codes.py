import segno
from django.utils.safestring import SafeString


def qr_code(link: str) -> SafeString:
    """Return it as an SVG element, as large as its place."""
    return SafeString(segno.make_qr(link).svg_inline(border=3, light="white", omitsize=True))
