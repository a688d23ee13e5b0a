from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext as _, gettext_lazy

from accounts.identity.names import NAME_IS_HELD
from accounts.identity.preferences import COUNT_STREAK_DEFAULTS, SETTINGS, known_zones
from accounts.models import MAX_NAME_LENGTH, Player, Theme
from accounts.signin.fields import checked_name


def _switch(label: str, help_text: str = "") -> forms.BooleanField:
    widget = forms.CheckboxInput({"role": "switch"})
    return forms.BooleanField(label=label, help_text=help_text, required=False, widget=widget)


def _streak_field(edition: str) -> str:
    return f"streak-{edition}"


class PreferencesForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Display name"),
        help_text=gettext_lazy("What other players see in races, in groups and on boards."),
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    def __init__(self, player: Player, data: Any = None) -> None:
        streaks = COUNT_STREAK_DEFAULTS | player.count_streak
        initial = {field: getattr(player, field) for field in SETTINGS}
        super().__init__(data, initial=initial | {_streak_field(slug): on for slug, on in streaks.items()})
        self.player = player
        # Others may know them by it, in a group or a room.
        self.fields["name"].required = bool(player.user_id or player.name)
        if player.name_held:
            self.fields["name"].disabled, self.fields["name"].help_text = True, NAME_IS_HELD
        if player.user_id:
            self.fields["public"] = _switch(_("Appear on public boards"), _("With your display name and scores"))
        self.fields["hard"] = _switch(_("Hard mode"), _("For new games: revealed letters must be used"))
        for slug in COUNT_STREAK_DEFAULTS:
            label = _("Count streak in %(game)s") % {"game": settings.EDITION_TITLES[slug]}
            self.fields[_streak_field(slug)] = _switch(label)
        self.fields |= {
            "theme": forms.ChoiceField(label=_("Theme"), choices=Theme.choices),
            "high_contrast": _switch(_("High contrast"), _("Orange and blue, also in what you share")),
            "tile_marks": _switch(_("Marks on tiles"), _("A shape as well as a colour, in every game")),
            "language": forms.ChoiceField(label=_("Interface language"), choices=settings.LANGUAGES, required=False),
            # The page only shows it, since it follows the device.
            "timezone": forms.ChoiceField(choices=[(zone, zone) for zone in known_zones()], required=False),
        }
        # The page sends back what it showed, so that an old tab cannot undo what has been changed since.
        for name, field in self.fields.items():
            field.show_hidden_initial = not self.is_bound or self.add_initial_prefix(name) in self.data

    def shown_language(self) -> str:
        """As the page first showed it. The template draws that field itself."""
        return str(self.data.get(self.add_initial_prefix("language"), self.player.language))

    def clean_name(self) -> str:
        return checked_name(self.cleaned_data["name"], self.player.name) if self.cleaned_data["name"] else ""

    def clean_timezone(self) -> str | None:
        return self.cleaned_data["timezone"] or None

    def choices(self) -> dict[str, Any]:
        """What was changed, by the player's own field names."""
        streaks = {
            slug: self.cleaned_data[_streak_field(slug)]
            for slug in COUNT_STREAK_DEFAULTS
            if _streak_field(slug) in self.changed_data
        }
        chosen = {field: self.cleaned_data[field] for field in self.changed_data if field in SETTINGS}
        return chosen | {"count_streak": self.player.count_streak | streaks}
