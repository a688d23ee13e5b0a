from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _, pgettext_lazy

from core.refusals import Refusal
from game import editions
from game.curation.admin.filters import typed_words
from game.curation.files.answers import pick_columns
from game.curation.files.reading import file_table, too_many_bytes
from game.curation.files.tables import MAX_COLUMNS, NO_COLUMN, no_words
from game.curation.files.text import text_table
from game.curation.queries import answer_lists, list_name
from game.curation.services.previews import PinnedWord
from game.models import Answer
from game.models.curation import MAX_MEANING_LENGTH
from game.rules.editions import Edition
from game.words import lexicon
from wordlists.languages import Language

_FIELD = "agreed"


@dataclass(eq=False)
class NeedsConsent(Exception):
    """Raised inside the change's transaction, which takes the change back."""

    displaced: list[PinnedWord]
    unblocked: list[str]
    # The page to go back to.
    back: str

    @property
    def token(self) -> str:
        """Names just these consequences, so a "yes" from an old tab does not cover new ones."""
        return salted_hmac("game.admin.confirming", repr((self.displaced, self.unblocked))).hexdigest()

    def fields(self, request: HttpRequest) -> list[tuple[str, str]]:
        """The same form again, with the "yes"."""
        sent = [(name, value) for name in request.POST for value in request.POST.getlist(name)]
        return [*(each for each in sent if each[0] not in (_FIELD, "csrfmiddlewaretoken")), (_FIELD, self.token)]


def require_consent(
    request: HttpRequest, displaced: Collection[PinnedWord], unblocked: Iterable[str], back: str
) -> None:
    question = NeedsConsent(sorted(displaced), list(unblocked), back or request.get_full_path())
    if (question.displaced or question.unblocked) and request.POST.get(_FIELD) != question.token:
        raise question


_WORD_BOX = {"rows": 8, "cols": 40, "autocapitalize": "none"}


def list_id(edition: Edition, language: Language) -> str:
    return f"{edition.slug}.{language.code}"


def list_choices() -> list[tuple[str, str]]:
    return [(list_id(*each), list_name(*each)) for each in answer_lists()]


def named_list(name: str) -> tuple[Edition, Language]:
    for each in answer_lists():
        if list_id(*each) == name:
            return each
    raise Http404


class ImportForm(forms.Form):
    list = forms.ChoiceField(choices=lambda: [("", _("Choose a list")), *list_choices()], label=_("Add to"))
    text = forms.CharField(
        label=_("Type or paste words"),
        help_text=_(
            "One on each line, with commas between them, or cells copied from a spreadsheet. "
            "A meaning may follow its word: “word - meaning”."
        ),
        required=False,
        strip=False,
        widget=forms.Textarea(_WORD_BOX),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_(".txt, .csv or .xlsx. You can pick the columns of words and meanings in the preview."),
        required=False,
        widget=forms.FileInput(
            {
                "accept": ".txt,.csv,.tsv,.xlsx",
                "data-max-bytes": settings.MAX_UPLOAD_BYTES,
                "data-too-large": lazy(lambda: too_many_bytes().message, str)(),
            }
        ),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if bool(text.strip()) == bool(file):
            raise forms.ValidationError(_("Either paste words or choose a file."))
        try:
            language = named_list(self.cleaned_data["list"])[1]
            table = file_table(file.name, file, language) if file else text_table(text)
            column = pick_columns(table, language)
            if not column.columns:
                raise no_words()
        except Refusal as refusal:
            raise forms.ValidationError({"file" if file else "text": refusal.message}) from None
        return self.cleaned_data | {"table": table, "column": column}


class ColumnsForm(forms.Form):
    words_at = forms.IntegerField(min_value=0, max_value=MAX_COLUMNS)
    meanings_at = forms.IntegerField(min_value=NO_COLUMN, max_value=MAX_COLUMNS)


class GuessesForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language"), choices=lambda: [(code, each.name) for code, each in editions.offered_languages().items()]
    )
    words = forms.CharField(
        label=pgettext_lazy("curation", "Words"),
        max_length=50_000,
        help_text=_(
            "Separated by spaces, commas or lines. List every form that you mean: “blog” does not cover “blogs”."
        ),
        widget=forms.Textarea(_WORD_BOX),
    )

    def clean_words(self) -> list[str]:
        return typed_words(self.cleaned_data["words"])


class MeaningForm(forms.ModelForm[Answer]):
    meaning = forms.CharField(
        label=pgettext_lazy("curation", "Meaning"),
        max_length=MAX_MEANING_LENGTH,
        required=False,
        help_text=_("One line, shown after the game in every edition. Empty it to go back to the original."),
        widget=forms.Textarea({"rows": 3, "cols": 60}),
    )

    class Meta:
        model = Answer
        fields = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["meaning"] = lexicon.meaning(self.instance.language, self.instance.word)


class DayForm(forms.Form):
    action = forms.ChoiceField(choices=[(name, name) for name in ("show", "pin", "swap", "unpin")])
    day = forms.DateField(input_formats=["%Y-%m-%d"])
    word = forms.CharField(required=False, max_length=100)

    def clean(self) -> dict[str, Any]:
        words = typed_words(self.cleaned_data.get("word", ""))
        if self.cleaned_data.get("action") == "pin" and len(words) != 1:
            raise forms.ValidationError(_("Type the one word to pin."))
        return self.cleaned_data | {"word": "".join(words)}
