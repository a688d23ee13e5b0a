"""Making, changing and playing packs. A stored puzzle never changes, so an edit reaches no game that is begun."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.refusals import Refusal, not_found
from game.models import Game, Pack, Puzzle, Room
from game.models.packs import PackWord
from game.packs import words
from game.packs.queries import progress
from game.packs.words import Line
from game.rooms.services import create_room
from game.rounds.endings import live_round
from game.rules import packs
from game.rules.packs import letters_of
from game.rules.seeds import new_seed
from game.versions import RoomVanished, changing
from wordlists.languages import OTHER


def create_pack(owner: Player, title: str, language: str, lines: Sequence[Line]) -> Pack:
    words.check(title, language, lines)
    if owner.packs.count() >= packs.MOST_PACKS:
        text = _("You can keep up to %(most)d packs. Delete one to make room.")
        raise Refusal("invalid", text, {"most": packs.MOST_PACKS})
    return owner.packs.create(key=new_seed(), title=title, language=language, words=_named(language, lines, []))


def sealed_copy(pack: Pack) -> Pack:
    """Return the pack as it is now, with puzzles of its own, so that playing it is a fresh try."""
    words = [{**each, "puzzle": new_seed()} for each in pack.words]
    return Pack.objects.create(key=new_seed(), title=pack.title, language=pack.language, words=words)


@transaction.atomic
def edit_pack(pack: Pack, title: str, lines: Sequence[Line]) -> None:
    words.check(title, pack.language, lines)
    stored = _locked(pack)
    stored.title, stored.words = title, _named(pack.language, lines, stored.words)
    stored.save(update_fields=["title", "words"])
    stored.puzzles.exclude(title=title).update(title=title)


@transaction.atomic
def delete_packs(doomed: QuerySet[Pack]) -> None:
    """Games stay with their players, without the clues. Rooms go on to fresh words."""
    ids = list(doomed.values_list("id", flat=True))
    showing = Room.objects.filter(Q(puzzle__pack__in=ids) | Q(round__puzzle__pack__in=ids))
    for room_id in showing.order_by("id").values_list("id", flat=True):
        with suppress(RoomVanished), changing(room_id) as room:
            if room.races_pack:
                _abandon_pack(room)
    # After the rooms, as when a guest is merged. No puzzle is made from a locked pack.
    locked = list(Pack.objects.select_for_update().filter(id__in=ids).order_by("id"))
    Puzzle.objects.filter(pack__in=locked).update(clue="", title="", pack=None)
    Pack.objects.filter(id__in=ids).delete()


def next_puzzle(pack: Pack, player: Player) -> Puzzle:
    """That of their first unfinished word."""
    left, games = progress(pack, player)
    if not left:
        raise Refusal("finished", _("You've played every word in this pack"))
    word = pack.words[left[0]]
    return games[word["word"]].puzzle if word["word"] in games else puzzles_of(pack, [word])[0]


def create_pack_room(host: Player, pack: Pack, *, hard: bool, paced: bool) -> Room:
    """It races the pack as it is now."""
    first, *later = puzzles_of(pack, pack.words)
    return create_room(host, first.rules, pack.language, Room.Source.PACK, first, hard=hard, paced=paced, later=later)


def _named(language: str, lines: Sequence[Line], before: Sequence[PackWord]) -> list[PackWord]:
    """A word keeps its puzzle if that has the same spelling and clue, and has the same keys and guesses."""

    def likenesses(words: Sequence[PackWord]) -> list[tuple[str, ...]]:
        answers = [each["word"] for each in words]
        letters = _letters(language, answers)
        return [
            (each.get("spelling", each["word"]), each["clue"], letters, *packs.fellow_words(each["word"], answers))
            for each in words
        ]

    after = [_unnamed(language, line) for line in lines]
    kept = {likeness: each["puzzle"] for likeness, each in zip(likenesses(before), before, strict=True)}
    for likeness, each in zip(likenesses(after), after, strict=True):
        each["puzzle"] = kept.get(likeness) or new_seed()
    return after


def _unnamed(language: str, line: Line) -> PackWord:
    word = PackWord(word=line.term(language).answer, clue=line.clue, puzzle="")
    if word["word"] != line.spelling:
        word["spelling"] = line.spelling
    return word


def _letters(language: str, answers: Sequence[str]) -> str:
    return letters_of(answers) if language == OTHER.code else ""


def puzzles_of(pack: Pack, words: Sequence[PackWord]) -> list[Puzzle]:
    keys = [word["puzzle"] for word in words]
    stored = Puzzle.objects.in_bulk(keys, field_name="key")
    if len(stored) < len(keys):
        with transaction.atomic():
            owner_id = _locked(pack).owner_id
            stored = Puzzle.objects.in_bulk(keys, field_name="key")
            new = Puzzle.objects.bulk_create([_puzzle(pack, word) for word in words if word["puzzle"] not in stored])
            if owner_id:
                _mark_as_shown(pack, new, owner_id)
        stored |= {puzzle.key: puzzle for puzzle in new}
    return [stored[key] for key in keys]


def _puzzle(pack: Pack, word: PackWord) -> Puzzle:
    line = Line(word.get("spelling", word["word"]), word["clue"])
    return Puzzle(
        key=word["puzzle"],
        kind=Puzzle.Kind.PACK,
        edition=words.edition_for(pack.language).slug,
        language=pack.language,
        answer=word["word"],
        typed_as=line.word,
        outline=line.term(pack.language).outline,
        letters=_letters(pack.language, pack.answers),
        max_guesses=packs.guesses_allowed(len(word["word"])),
        pack=pack,
        sealed=pack.owner_id is None,
        title=pack.title,
        clue=line.clue,
        fellow_words=" ".join(packs.fellow_words(word["word"], pack.answers)),
    )


def _mark_as_shown(pack: Pack, puzzles: Sequence[Puzzle], owner_id: UUID) -> None:
    """No race may rank the owner, or anyone who met the same word before an edit."""
    knowers = {puzzle.answer: {owner_id} for puzzle in puzzles}
    met = Game.objects.filter(Q(begun_at__isnull=False) | Q(shown=True), puzzle__pack=pack, puzzle__answer__in=knowers)
    for word, player_id in met.exclude(player=None).values_list("puzzle__answer", "player"):
        knowers[word].add(player_id)
    Game.objects.bulk_create(
        [Game(player_id=each, puzzle=puzzle, shown=True) for puzzle in puzzles for each in knowers[puzzle.answer]]
    )


def _abandon_pack(room: Room) -> None:
    room.queue([])
    if (series := room.series_under_way) and not live_round(room):
        series.finished_at, room.next_round_at = timezone.now(), None
        series.save(update_fields=["finished_at"])
    room.save(update_fields=[*Room.QUEUE_FIELDS, "next_round_at"])


def _locked(pack: Pack) -> Pack:
    if stored := Pack.objects.select_for_update(no_key=True).filter(id=pack.id).first():
        return stored
    raise not_found()
