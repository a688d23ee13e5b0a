from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction
from django.db.models import F
from django.forms import model_to_dict
from django.utils import timezone

from accounts.models import Player
from core.prepared import Misuse, insert, prepared, update
from game.models import Game, Puzzle, Room


def games_of(player_ids, since):
    return Game.objects.filter(player__id__in=player_ids, opened_at__gte=since).select_related("puzzle").order_by("id")


@pytest.fixture
def games(db):
    puzzle = Puzzle(
        max_guesses=6,
        key="k'%s",
        kind="daily",
        edition="daily-word",
        language="sk",
        answer="mačka",
        day=timezone.now().date(),
    )
    insert([puzzle])
    made = [
        Game(player=Player.objects.create(), puzzle=puzzle, guesses=[{"word": "chyba", "at": 1.5}]) for _ in range(3)
    ]
    insert(made)
    return made


def test_a_prepared_query_gives_what_the_orm_gives_for_any_arguments(games):
    def facts(rows):
        return [(game.id, model_to_dict(game), model_to_dict(game.puzzle)) for game in rows]

    query, players = prepared(games_of), [game.player_id for game in games]
    early, late = games[0].opened_at, timezone.now() + timedelta(days=1)
    for arguments, count in [
        ((players, early), 3),
        ((players[:1], early), 1),
        ((players[2:], early), 1),
        ((players, late), 0),
    ]:
        assert len(query(*arguments)) == count
        assert facts(query(*arguments)) == facts(games_of(*arguments))
    assert facts(query(players, early)) == facts(sorted(games, key=lambda game: game.id))


def test_a_prepared_query_gives_instances_that_behave_as_the_orms(games, django_assert_num_queries):
    Room.objects.create(code="A", puzzle=games[0].puzzle)
    [room] = prepared(lambda code: Room.objects.select_related("puzzle", "round__puzzle").filter(code=code))("A")
    with django_assert_num_queries(0):
        assert (room.round, room.puzzle.answer, room.created_at.utcoffset()) == (None, "mačka", timedelta(0))
    room.locked = True
    room.save()
    assert list(Room.objects.values_list("locked", flat=True)) == [True]


def test_lists_of_many_lengths_share_a_few_statements(games):
    builds = []

    @prepared
    def named(keys):
        builds.append(len(keys))
        return Puzzle.objects.filter(key__in=keys).values_list("answer")

    for length in range(100):
        assert named([*map(str, range(length)), games[0].puzzle.key]) == [("mačka",)]
    assert builds == [1, 2, 4, 8, 16, 32, 64, 128]


def test_an_empty_list_means_what_it_means_to_the_orm(games):
    assert prepared(lambda ids: Game.objects.filter(id__in=ids))([]) == []
    assert set(prepared(lambda ids: Game.objects.exclude(id__in=ids))([])) == set(games)


def test_what_is_inserted_is_what_the_orm_reads(games):
    assert [model_to_dict(Game.objects.get(id=game.id)) for game in games] == [model_to_dict(game) for game in games]
    assert model_to_dict(Puzzle.objects.get(key="k'%s")) == model_to_dict(games[0].puzzle)


def test_an_update_writes_only_the_named_fields_of_the_given_rows(games):
    for game in games:
        game.hard = game.shown = True
    update(games[:2], "hard")
    assert sorted(Game.objects.values_list("hard", "shown")) == [(False, False), (True, False), (True, False)]


def test_a_broken_constraint_is_djangos_error(games):
    with pytest.raises(IntegrityError), transaction.atomic():
        insert(games[:1])
    insert(games[:1], unless_stored=True)
    assert Game.objects.count() == 3


MISUSES = {
    "a branch on truth": lambda key: Puzzle.objects.filter(key=key) if key else Puzzle.objects.all(),
    "a branch on equality": lambda key: Puzzle.objects.filter(key=key, sealed=key == "k"),
    "a branch on order": lambda key: Puzzle.objects.filter(key=key, sealed=key > "k"),
    "a branch on identity": lambda key: Puzzle.objects.filter(sealed=key is True),
    "an argument in a text": lambda key: Puzzle.objects.filter(key=key, answer=f"{key}s"),
    "dictionaries": lambda key: Puzzle.objects.filter(key=key).values("answer"),
    "flat values": lambda key: Puzzle.objects.filter(key=key).values_list("answer", flat=True),
    "named tuples": lambda key: Puzzle.objects.filter(key=key).values_list("answer", named=True),
    "annotated instances": lambda key: Puzzle.objects.filter(key=key).annotate(word=F("answer")),
    "prefetching": lambda key: Puzzle.objects.filter(key=key).prefetch_related("games"),
}


@pytest.mark.parametrize("misuse", MISUSES)
def test_what_would_differ_from_the_orm_raises_at_every_call(db, misuse):
    query = prepared(MISUSES[misuse])
    for _ in range(2):
        with pytest.raises(Misuse):
            query("k")


@pytest.mark.parametrize("arguments", [([None], timezone.now()), ([1], None)], ids=["in a list", "alone"])
def test_none_raises(db, arguments):
    with pytest.raises(Misuse):
        prepared(games_of)(*arguments)


def test_a_write_that_would_miss_its_rows_raises(games):
    with pytest.raises(Misuse):
        update([games[0], games[0].puzzle], "hard")
    with pytest.raises(Misuse):
        update([Puzzle(key="unsaved")], "sealed")


def test_prepared_statements_are_counted_as_queries(games, django_assert_num_queries):
    with django_assert_num_queries(2):
        prepared(games_of)([games[0].player_id], games[0].opened_at)
        update(games, "hard")
