"""WordNet: what an English word means, and how often it is a noun."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

from wordlists.builder import BuildError

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._synsets: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        self._uses: Counter[str] = Counter()
        self._noun_uses: Counter[str] = Counter()
        for letter, part in PARTS_OF_SPEECH.items():
            self._read_senses(folder, letter, part)
        for line in (folder / "cntlist.rev").read_text(encoding="utf-8").splitlines():
            sense_key, _, count = line.split()
            word, _, sense = sense_key.partition("%")
            self._uses[word] += int(count)
            if sense.startswith("1"):
                self._noun_uses[word] += int(count)

    def glosses(self, word: str) -> dict[str, str]:
        """By sense: `n1` is the first noun sense, `v2` the second verb sense; `a` and `r` are the rest."""
        synsets = self._synsets.get(word, {})
        return {sense: line.decode().partition(" | ")[2].strip() for sense, line in synsets.items()}

    def lower_case_words(self) -> set[str]:
        """Leaves out names: the index folds case, but a synset spells its words as they are written."""
        return {
            word
            for word, synsets in self._synsets.items()
            if any(word.encode() in _members(line) for line in synsets.values())
        }

    def noun_share(self, word: str) -> float:
        """Each sense counts as one more use, since the tagged texts lack most words."""
        senses = self._synsets.get(word, {})
        noun_senses = sum(sense.startswith("n") for sense in senses)
        return (self._noun_uses[word] + noun_senses) / max(1, self._uses[word] + len(senses))

    def _read_senses(self, folder: Path, letter: str, part: str) -> None:
        synsets = {line[:8]: line for line in (folder / f"data.{part}").read_bytes().splitlines()}
        for line in (folder / f"index.{part}").read_bytes().splitlines():
            # The licence at the head of each file is indented.
            if not line.startswith(b" "):
                word, _, sense_count, *fields = line.split()
                for number, offset in enumerate(fields[-int(sense_count) :], start=1):
                    self._synsets[word.decode()][f"{letter}{number}"] = synsets[offset]


def _members(synset: bytes) -> list[bytes]:
    _, _, _, count, *fields = synset.split()
    return [word.partition(b"(")[0] for word in fields[: 2 * int(count, 16) : 2]]


MODEL_WRITTEN = "model-written"


def shorten(gloss: str) -> str:
    """A WordNet gloss without its examples, its asides in brackets and its later clauses."""
    meaning = gloss.partition('"')[0]
    meaning = re.sub(r"\([^()]*\)", "", meaning).partition(";")[0]
    return " ".join(meaning.replace("`", "'").split()).replace(" ,", ",").strip(" :,")


def definitions_file(
    answers: set[str], senses: Mapping[str, list[str]], glosses: Callable[[str], Mapping[str, str]]
) -> str:
    if undefined := answers - set(senses):
        raise BuildError(f"No sense is chosen in senses.tsv for: {' '.join(sorted(undefined))}")
    return "".join(f"{word}\t{_meaning(word, senses[word], glosses(word))}\n" for word in sorted(answers))


def _meaning(word: str, choice: list[str], glosses: Mapping[str, str]) -> str:
    match choice:
        case [source, text] if source == MODEL_WRITTEN:
            return text
        case [sense] if sense in glosses:
            meaning = shorten(glosses[sense])
            # Without "to", a verb's gloss reads like an order.
            return f"to {meaning.removeprefix('to ')}" if sense.startswith("v") else meaning
    known = " ".join(glosses) or "it has none"
    raise BuildError(f'senses.tsv: {word} needs a WordNet sense ({known}), or "{MODEL_WRITTEN}" and a text.')
