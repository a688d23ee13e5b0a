from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game import editions
from game.rules.editions import WORD_LENGTHS
from game.rules.text.words import normalise
from game.words.search import Clues
from wordlists.languages import languages

MOST_LETTERS = 100
_POSITIONS = range(1, max(WORD_LENGTHS) + 1)
_NO_HELP = {"autocomplete": "off", "autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class LettersField(forms.CharField):
    """Letters in any case and composition. Spaces and commas between them mean nothing."""

    def __init__(self, most: int = MOST_LETTERS, **options: Any) -> None:
        super().__init__(required=False, max_length=most, widget=forms.TextInput(_NO_HELP), **options)

    def to_python(self, value: Any) -> str:
        return "".join(normalise(value or "").replace(",", " ").split())


class FinderForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language"),
        choices=lambda: [(code, language.name) for code, language in editions.offered_languages().items()],
        error_messages={"invalid_choice": _("Choose a language from the list.")},
    )
    length = forms.TypedChoiceField(
        label=_("Length"),
        choices=[(length, length) for length in WORD_LENGTHS],
        coerce=int,
        error_messages={"invalid_choice": _("Choose a length from the list.")},
    )
    somewhere = LettersField(label=_("Letters somewhere"), help_text=_("Type a letter twice if it occurs twice."))
    ruled_out = LettersField(
        label=_("Letters ruled out"), help_text=_("For a letter given above, this rules out more copies.")
    )

    def __init__(self, data: dict[str, str]) -> None:
        super().__init__(data, label_suffix="")
        for position in _POSITIONS:
            box = self.fields[f"at{position}"] = LettersField(1)
            box.widget.attrs["aria-label"] = _("Letter %(position)d") % {"position": position}
            box = self.fields[f"not{position}"] = LettersField()
            box.widget.attrs["aria-label"] = _("In the word, but not in spot %(position)d") % {"position": position}

    def boxes(self) -> list[forms.BoundField]:
        return [self[f"at{position}"] for position in _POSITIONS]

    def misplaced_boxes(self) -> list[forms.BoundField]:
        return [self[f"not{position}"] for position in _POSITIONS]

    def clean(self) -> None:
        if "language" not in self.cleaned_data:
            return
        language = languages()[self.cleaned_data["language"]]
        for name, field in self.fields.items():
            if isinstance(field, LettersField) and name in self.cleaned_data:
                letters = self.cleaned_data[name] = normalise(self.cleaned_data[name], language)
                if set(letters) - set(language.alphabet):
                    self.add_error(name, _("Use only letters of the chosen language."))
                elif field.max_length == 1 < len(letters):
                    self.add_error(name, _("That letter takes two tiles: %(tiles)s.") % {"tiles": letters.upper()})

    def clues(self) -> Clues:
        data = self.cleaned_data

        def by_position(prefix: str) -> dict[int, str]:
            return {spot: letters for spot in _POSITIONS[: data["length"]] if (letters := data[f"{prefix}{spot}"])}

        return Clues(by_position("at"), data["somewhere"], data["ruled_out"], by_position("not"))
