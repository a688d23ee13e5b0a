import io
from typing import Any

from django import forms
from django.conf import settings
from django.http import Http404

from accounts.refusals import Refusal
from game import lexicon
from game.admin.searching import typed_words
from game.models import Answer
from game.models.curation import MAX_MEANING_LENGTH
from game.rules.editions import Edition
from game.selectors.curation import answer_lists, list_name
from game.word_files.reading import read_file, too_many_bytes
from wordlists.languages import Language, languages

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
    list = forms.ChoiceField(choices=lambda: [("", "Choose a list"), *list_choices()], label="Add to")
    text = forms.CharField(
        label="Type or paste words",
        help_text="One on each line, or cells copied from a spreadsheet.",
        required=False,
        strip=False,
        widget=forms.Textarea(_WORD_BOX),
    )
    file = forms.FileField(
        label="Or choose a file",
        help_text=".txt, .csv or .xlsx. In a table, the column headed “word” is read, or else the first.",
        required=False,
        widget=forms.FileInput(
            {
                "accept": ".txt,.csv,.tsv,.xlsx",
                "data-max-bytes": settings.MAX_UPLOAD_BYTES,
                "data-too-large": too_many_bytes().message,
            }
        ),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if bool(text.strip()) == bool(file):
            raise forms.ValidationError("Either paste words or choose a file.")
        try:
            column = (
                read_file(file.name, file, named_list(self.cleaned_data["list"])[1])
                if file
                else read_file("", io.BytesIO(text.encode()))
            )
        except Refusal as refusal:
            raise forms.ValidationError({"file" if file else "text": refusal.message}) from None
        return self.cleaned_data | {"column": column}


class GuessesForm(forms.Form):
    language = forms.ChoiceField(choices=lambda: [(code, each.name) for code, each in languages().items()])
    words = forms.CharField(
        max_length=50_000,
        help_text="Separated by spaces, commas or lines. List every form that you mean: “blog” does not cover “blogs”.",
        widget=forms.Textarea(_WORD_BOX),
    )

    def clean_words(self) -> list[str]:
        return typed_words(self.cleaned_data["words"])


class MeaningForm(forms.ModelForm[Answer]):
    meaning = forms.CharField(
        max_length=MAX_MEANING_LENGTH,
        required=False,
        help_text="One line, shown after the game in every edition. Empty it to go back to the original.",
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
            raise forms.ValidationError("Type the one word to pin.")
        return self.cleaned_data | {"word": "".join(words)}
