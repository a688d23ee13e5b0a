from typing import Any
from uuid import uuid4

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from config.branding.pictures import logo_and_icon
from config.models import Branding

# A colour picker cannot be empty, so it shows this for "none".
STOCK_ACCENT = "#562ce6"


class BrandingForm(forms.ModelForm[Branding]):
    new_logo = forms.FileField(
        label=_("New logo"),
        required=False,
        help_text=_("PNG, JPEG, WebP or GIF. It is shown on white, and is also the icon of the tab and the app."),
        widget=forms.FileInput(
            {
                "accept": "image/png,image/jpeg,image/webp,image/gif",
                "data-max-bytes": settings.MAX_UPLOAD_BYTES,
                "data-too-large": _("That picture is too large. A width of 500 pixels is plenty."),
            }
        ),
    )
    remove_logo = forms.BooleanField(label=_("Go back to the game's own logo"), required=False)
    remove_accent = forms.BooleanField(label=_("Go back to the game's own colours"), required=False)

    class Meta:
        model = Branding
        fields = ["welcome", "contact", "accent"]
        widgets = {"accent": forms.ColorInput}

    class Media:
        js = [forms.Script("game/admin/upload_size.js", type="module")]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["accent"] = self.instance.accent or STOCK_ACCENT

    def clean_new_logo(self) -> tuple[bytes, bytes] | None:
        upload = self.cleaned_data["new_logo"]
        return logo_and_icon(upload) if upload else None

    def save(self, commit: bool = True) -> Branding:
        branding, chosen = self.instance, self.cleaned_data
        is_stock = chosen["remove_accent"] or branding.accent.lower() == STOCK_ACCENT
        branding.accent = "" if is_stock else branding.accent.lower()
        if chosen["new_logo"] or chosen["remove_logo"]:
            branding.logo, branding.icon = chosen["new_logo"] or (b"", b"")
        branding.revision = uuid4()
        return super().save(commit)
