"""Compares the affix expander with the `hunspell` program, in both directions."""

import os
import re
import subprocess
import tempfile
from codecs import BOM_UTF8
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from wordlists.builder import BuildError
from wordlists.builder.lexicon import playable


@dataclass(frozen=True)
class Comparison:
    probes: int
    invented: list[str]
    missed: list[str]


def compare_with_hunspell(
    dictionary: Path, expanded: set[str], in_use: Iterable[str], alphabet: frozenset[str]
) -> Comparison:
    """Hunspell cannot list its words, so misses are sought among words in use and near-misses of ours."""
    probes = playable([*in_use, *_near_misses(expanded)], alphabet) - expanded
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / dictionary.name
        rules, entries = read_dictionary(dictionary)
        rules = re.sub(r"^SET \S+", "SET UTF-8", spell_out_wildcards(rules), flags=re.MULTILINE)
        # Dutch and Swedish rules would join any short words into one. The review adds the compounds that are in use.
        rules = re.sub(r"^COMPOUND.*", "", rules, flags=re.MULTILINE)
        copy.with_suffix(".dic").write_text(entries, encoding="utf-8")
        copy.with_suffix(".aff").write_text(rules, encoding="utf-8")
        rejected = _rejected(copy, expanded | probes)
    return Comparison(len(probes), invented=sorted(expanded & rejected), missed=sorted(probes - rejected))


def spell_out_wildcards(aff_text: str) -> str:
    """Rewrites each `.` in a suffix condition as `[^_]`, which means the same.

    Hunspell 1.7.1 miscounts a `.` that is next to an accented letter, so with the rules as they are
    it refuses the Slovak word `avantúr` and accepts the non-word `skúšk`.
    """
    rule = re.compile(r"^(SFX(?:[ \t]+\S+){3}[ \t]+)(\S+)", re.MULTILINE)
    return rule.sub(lambda match: match[1] + match[2].replace(".", "[^_]"), aff_text)


def _near_misses(words: set[str]) -> set[str]:
    endings = ("", "a", "e", "i", "u", "y", "í")
    return {f"ne{word}" for word in words} | {word[:-1] + ending for word in words for ending in endings}


def _rejected(dictionary: Path, words: set[str]) -> set[str]:
    try:
        result = subprocess.run(
            ["hunspell", "-i", "utf-8", "-d", str(dictionary), "-p", os.devnull, "-l"],
            input="".join(f"{word}\n" for word in words),
            capture_output=True,
            encoding="utf-8",
            # In another locale it splits words at their accented letters.
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            check=True,
        )
    except FileNotFoundError:
        raise BuildError("This check needs the hunspell program (apt-get install hunspell).") from None
    return set(result.stdout.split())


def read_dictionary(path: Path) -> tuple[str, str]:
    """The text of its .aff and of its .dic."""
    rules, entries = (path.with_suffix(suffix).read_bytes().removeprefix(BOM_UTF8) for suffix in (".aff", ".dic"))
    [encoding] = re.findall(rb"^SET (\S+)", rules, re.MULTILINE)
    return rules.decode(encoding.decode()), entries.decode(encoding.decode())
