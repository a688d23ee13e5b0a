"""One language's bundled lists with the curators' decisions laid over them."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from game.models.curation import Topic, Verdict
from game.rules.editions import EDITIONS
from game.rules.text.words import normalise
from wordlists.languages import Language


class Key(NamedTuple):
    """What a decision is about."""

    topic: str
    edition: str
    subject: str


class Vocabulary:
    """Never changes once made, so threads share it freely."""

    def __init__(self, language: Language, decisions: Mapping[Key, str]) -> None:
        self.language = language
        self.decisions = decisions
        self._guesses: dict[int, frozenset[str]] = {}
        self._answers: dict[str, frozenset[str]] = {}

    def amended(self, wanted: Mapping[Key, str]) -> "Vocabulary":
        """An empty value withdraws a decision."""
        return Vocabulary(self.language, {key: value for key, value in {**self.decisions, **wanted}.items() if value})

    def accepts(self, word: str) -> bool:
        return word in self.guesses(len(word))

    def blocks(self, spelled: str) -> bool:
        """Of a word with its accents, which may be rude even where its tiles also spell an innocent one."""
        return spelled in self.rude or normalise(spelled, self.language) in self.blocked

    def guesses(self, length: int) -> frozenset[str]:
        if length not in self._guesses:
            bundled = self.language.guesses(length)
            added = {word for word in self._vouched_for | self._decided(Verdict.RETIRED) if len(word) == length}
            differences = (added - self.blocked - bundled) | (self.blocked & bundled)
            self._guesses.setdefault(length, bundled ^ differences if differences else bundled)
        return self._guesses[length]

    def answers(self, edition: str) -> frozenset[str]:
        if edition not in self._answers:
            active = frozenset(word for word, state in self.states(edition).items() if state == Verdict.ACTIVE)
            self._answers.setdefault(edition, active)
        return self._answers[edition]

    def bundled_answers(self, edition: str) -> frozenset[str]:
        return frozenset().union(*(self.language.answers(edition, length) for length in EDITIONS[edition].lengths))

    def states(self, edition: str) -> dict[str, str]:
        """Every word on an edition's list: active, retired or blocked."""
        states = dict.fromkeys(self.bundled_answers(edition), Verdict.ACTIVE.value)
        for key, verdict in self.decisions.items():
            if key.topic == Topic.ANSWER and key.edition == edition:
                states[key.subject] = verdict
        return states | dict.fromkeys(self.blocked & states.keys(), Verdict.BLOCKED.value)

    def spelling(self, word: str) -> str:
        """A word of the board with its accents, as a curator or else the dictionary writes it."""
        return self.curated_spelling(word) or self.language.spelling(word)

    def curated_spelling(self, word: str) -> str:
        return self.decisions.get(Key(Topic.SPELLING, "", word), "")

    def meaning(self, word: str) -> str:
        return self.decisions.get(Key(Topic.MEANING, "", word)) or self.language.definitions().get(word, "")

    @cached_property
    def blocked(self) -> frozenset[str]:
        return (self.language.blocked() - self._vouched_for) | self._decided(Verdict.BLOCKED)

    @cached_property
    def rude(self) -> frozenset[str]:
        """In text, where accents tell words apart."""
        twins = self.language.rude_twins() - self._vouched_for
        return self.blocked | twins if twins else self.blocked

    @cached_property
    def never_answers(self) -> frozenset[str]:
        return self.language.never_answers() - self._vouched_for

    @cached_property
    def _vouched_for(self) -> set[str]:
        return self._decided(Verdict.ALLOWED) | self._decided(Verdict.ACTIVE)

    def _decided(self, verdict: Verdict) -> set[str]:
        # The topic matters, because a meaning or a pinned word may itself read "active" or "blocked".
        topics = (Topic.ANSWER, Topic.GUESS)
        return {key.subject for key, value in self.decisions.items() if value == verdict and key.topic in topics}
