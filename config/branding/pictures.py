"""A logo is drawn anew from its pixels, so nothing else that its file held is ever served."""

from io import BytesIO
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
ICON_SIZE = 512
MOST_PIXELS = 25_000_000
_LOGO_BOX = (384, 128)
# What is left of an icon that a phone cuts round.
_ICON_BOX = (360, 360)


def logo_and_icon(upload: IO[bytes]) -> tuple[bytes, bytes]:
    """Both are PNG. The icon is the logo on a white square."""
    picture = _read(upload)
    icon, fitted = Image.new("RGB", (ICON_SIZE, ICON_SIZE), "white"), _fitted(picture, _ICON_BOX)
    icon.paste(fitted, ((ICON_SIZE - fitted.width) // 2, (ICON_SIZE - fitted.height) // 2), fitted)
    return _saved(_fitted(picture, _LOGO_BOX), "PNG"), _saved(icon, "PNG")


def as_favicon(png: bytes) -> bytes:
    return _saved(Image.open(BytesIO(png)), "ICO", sizes=[(32, 32), (48, 48)])


def _read(upload: IO[bytes]) -> Image.Image:
    try:
        with Image.open(upload, formats=FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise ValidationError(_("That picture is too large. A width of 500 pixels is plenty.")) from None
    except (OSError, ValueError, SyntaxError):
        raise ValidationError(_("Choose a PNG, JPEG, WebP or GIF picture. Save an SVG as PNG first.")) from None
    picture.info.clear()
    return picture


def _fitted(picture: Image.Image, box: tuple[int, int]) -> Image.Image:
    scale = min(box[0] / picture.width, box[1] / picture.height)
    return picture.resize((max(1, round(picture.width * scale)), max(1, round(picture.height * scale))))


def _saved(picture: Image.Image, kind: str, **options: Any) -> bytes:
    file = BytesIO()
    picture.save(file, kind, optimize=True, **options)
    return file.getvalue()
