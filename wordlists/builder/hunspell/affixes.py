"""Inflects a stem by the rules of a Hunspell .aff file.

Hunspell's own `unmunch` invents Slovak words and misses Czech ones. This covers every way of writing
flags, cross products, a second affix on top of the first, ligatures, and stems that are no word alone.
It makes no compounds, and no forms with an apostrophe or a hyphen.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    strip: str
    add: str
    condition: re.Pattern[str]
    next_flags: str
    combines: bool


class Affixes:
    def __init__(self, aff_text: str) -> None:
        self.forbidden_flag: str | None = None
        self._flag_style = ""
        self._aliases: list[str] = []
        # Dutch rules and stems write `ij` as one character.
        self._ligatures: dict[str, str] = {}
        self._strips_all = False
        # A stem or form with one of these needs a further affix, or a further word.
        self._needs_affix = self._needs_compound = ""
        self._prefixes: defaultdict[str, list[Rule]] = defaultdict(list)
        self._suffixes: defaultdict[str, list[Rule]] = defaultdict(list)
        self._by_last_letter: dict[tuple[str, str], list[Rule]] = {}
        combines: dict[tuple[str, str], bool] = {}
        for line in aff_text.splitlines():
            match line.partition("#")[0].split():
                case ["FLAG", style]:
                    self._flag_style = style
                case ["AF", flags]:
                    # The first such line is a count, which takes the place of an alias 0.
                    self._aliases.append(flags)
                case ["OCONV", ligature, letters] if letters.isalpha():
                    self._ligatures[ligature] = letters
                case ["FULLSTRIP"]:
                    self._strips_all = True
                case ["FORBIDDENWORD", flag]:
                    self.forbidden_flag = self._decoded(flag)
                case ["NEEDAFFIX", flag]:
                    self._needs_affix = self._decoded(flag)
                case ["ONLYINCOMPOUND", flag]:
                    self._needs_compound = self._decoded(flag)
                case ["PFX" | "SFX" as kind, flag, cross_product, _] if (kind, flag) not in combines:
                    combines[kind, flag] = cross_product == "Y"
                case ["PFX", flag, strip, add, condition, *_]:
                    rules = self._rules(strip, add, f"^{condition}", combines["PFX", flag])
                    self._prefixes[self._decoded(flag)] += rules
                case ["SFX", flag, strip, add, condition, *_]:
                    rules = self._rules(strip, add, f"{condition}$", combines["SFX", flag])
                    self._suffixes[self._decoded(flag)] += rules

    def flags(self, written: str) -> str:
        """One character for each flag, however the dictionary writes them."""
        return self._decoded(self._aliases[int(written)] if self._aliases and written.isdecimal() else written)

    def spelled_out(self, word: str) -> str:
        """Without the ligatures that only the dictionary uses."""
        return _replaced(word, self._ligatures)

    def is_only_in_compounds(self, flags: str) -> bool:
        return self._needs_compound in set(self.flags(flags))

    def inflect(self, stem: str, flags: str) -> set[str]:
        """The stem and every form that its flags allow."""
        if self.is_only_in_compounds(flags):
            return set()
        if not self._ligatures:
            return self._forms(stem, self.flags(flags))
        joined = _replaced(stem, {letters: ligature for ligature, letters in self._ligatures.items()})
        return set(map(self.spelled_out, self._forms(joined, self.flags(flags))))

    def _decoded(self, written: str) -> str:
        if self._flag_style == "long":
            return "".join(chr(ord(first) << 8 | ord(second)) for first, second in re.findall("..", written))
        if self._flag_style == "num":
            return "".join(chr(int(number)) for number in re.findall(r"\d+", written))
        return written

    def _forms(self, stem: str, flags: str) -> set[str]:
        forms = set() if self._needs_affix in set(flags) else {stem}
        for form, rule in self._prefixed(stem, flags, on_suffix=False):
            forms |= {form, *(second for second, _ in self._suffixed(form, rule.next_flags))}
        for form, rule in self._suffixed(stem, flags):
            family = [form, *(second for second, _ in self._suffixed(form, rule.next_flags))]
            forms.update(family[1:] if self._needs_affix in set(rule.next_flags) else family)
            if rule.combines:
                for member in family:
                    forms.update(each for each, _ in self._prefixed(member, flags + rule.next_flags, on_suffix=True))
        return forms

    def _suffixed(self, stem: str, flags: str) -> Iterator[tuple[str, Rule]]:
        for flag in flags:
            for rule in self._suffixes_after(stem[-1:], flag):
                if (
                    stem.endswith(rule.strip)
                    and (self._strips_all or stem != rule.strip)
                    and rule.condition.search(stem)
                ):
                    yield stem.removesuffix(rule.strip) + rule.add, rule

    def _suffixes_after(self, letter: str, flag: str) -> list[Rule]:
        """A Portuguese flag has up to thousands of rules, and few of them suit any one stem."""
        if (letter, flag) not in self._by_last_letter:
            rules = self._suffixes.get(flag, ())
            self._by_last_letter[letter, flag] = [rule for rule in rules if rule.strip[-1:] in ("", letter)]
        return self._by_last_letter[letter, flag]

    def _prefixed(self, stem: str, flags: str, *, on_suffix: bool) -> Iterator[tuple[str, Rule]]:
        for flag in flags:
            for rule in self._prefixes.get(flag, ()):
                fits = stem.startswith(rule.strip) and rule.condition.search(stem)
                if fits and (rule.combines or not on_suffix):
                    yield rule.add + stem.removeprefix(rule.strip), rule

    def _rules(self, strip: str, add: str, condition: str, combines: bool) -> list[Rule]:
        """The rule of a line, if it can make a word of letters alone."""
        add, _, next_flags = add.partition("/")
        if not (add == "0" or add.isalpha()) or self.is_only_in_compounds(next_flags):
            return []
        strip, add = ("" if part == "0" else part for part in (strip, add))
        return [Rule(strip, add, re.compile(condition), self.flags(next_flags), combines)]


def _replaced(word: str, replacements: Mapping[str, str]) -> str:
    for old, new in replacements.items():
        word = word.replace(old, new)
    return word
