"""Inflects a stem by the rules of a Hunspell .aff file.

Hunspell's own `unmunch` invents Slovak words and misses Czech ones. This covers flags of one or two
characters, cross products, a second affix on top of the first, and stems that are no word alone.
It makes no compounds, and no forms with an apostrophe or a hyphen.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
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
        self._long_flags = False
        self._strips_all = False
        # A stem or form with one of these needs a further affix, or a further word.
        self._needs_affix = self._needs_compound = ""
        self._prefixes: defaultdict[str, list[Rule]] = defaultdict(list)
        self._suffixes: defaultdict[str, list[Rule]] = defaultdict(list)
        combines: dict[tuple[str, str], bool] = {}
        for line in aff_text.splitlines():
            match line.partition("#")[0].split():
                case ["FLAG", "long"]:
                    self._long_flags = True
                case ["FULLSTRIP"]:
                    self._strips_all = True
                case ["FORBIDDENWORD", flag]:
                    self.forbidden_flag = self.flags(flag)
                case ["NEEDAFFIX", flag]:
                    self._needs_affix = self.flags(flag)
                case ["ONLYINCOMPOUND", flag]:
                    self._needs_compound = self.flags(flag)
                case ["PFX" | "SFX" as kind, flag, cross_product, _] if (kind, flag) not in combines:
                    combines[kind, flag] = cross_product == "Y"
                case ["PFX", flag, strip, add, condition, *_]:
                    self._prefixes[self.flags(flag)] += self._rules(strip, add, f"^{condition}", combines["PFX", flag])
                case ["SFX", flag, strip, add, condition, *_]:
                    self._suffixes[self.flags(flag)] += self._rules(strip, add, f"{condition}$", combines["SFX", flag])

    def flags(self, written: str) -> str:
        """One character for each flag, however the dictionary writes them."""
        if not self._long_flags:
            return written
        return "".join(chr(ord(first) << 8 | ord(second)) for first, second in re.findall("..", written))

    def is_only_in_compounds(self, flags: str) -> bool:
        return self._needs_compound in set(self.flags(flags))

    def inflect(self, stem: str, flags: str) -> set[str]:
        """The stem and every form that its flags allow."""
        if self.is_only_in_compounds(flags):
            return set()
        flags = self.flags(flags)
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
            for rule in self._suffixes.get(flag, ()):
                if (
                    stem.endswith(rule.strip)
                    and (self._strips_all or stem != rule.strip)
                    and rule.condition.search(stem)
                ):
                    yield stem.removesuffix(rule.strip) + rule.add, rule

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
