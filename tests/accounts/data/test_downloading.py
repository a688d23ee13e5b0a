import gzip
import json
import tracemalloc
import zlib

import pytest
from asgiref.sync import async_to_sync

from accounts.data import downloading
from accounts.data.downloading import export_as_json
from accounts.models import Player
from accounts.signals import player_exporting
from config.environment import Limit
from game.models import Game, Puzzle

PATH = "/account/data.json"


@pytest.fixture
def sections():
    """What one more receiver gives."""
    makers = {}

    def receiver(**_):
        return {name: make() for name, make in makers.items()}

    player_exporting.connect(receiver)
    yield makers
    player_exporting.disconnect(receiver)


def notes(count):
    return lambda: ({"number": number, "text": "kôň " * 20} for number in range(count))


@async_to_sync
async def body_of(response):
    return b"".join([chunk async for chunk in response])


def peak_while_downloading(player):
    tracemalloc.start()
    try:
        assert player.client.get(PATH).streaming
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_iterators_and_lists_give_the_same_text(db, sections, time_machine):
    time_machine.move_to("2026-10-02", tick=False)
    sections.update(listed=lambda: [1], empty=lambda: iter([]), nested=lambda: iter([{"inner": iter([None, "ž"])}]))
    player = Player.objects.create()
    whole = json.loads(b"".join(export_as_json(player)))
    assert (whole["listed"], whole["empty"], whole["nested"]) == ([1], [], [{"inner": [None, "ž"]}])
    text = json.dumps(whole, ensure_ascii=False, indent=2)
    assert b"".join(export_as_json(player)).decode() == text


def test_a_large_one_is_sent_whole_without_the_database(player, sections, django_assert_num_queries):
    sections["notes"] = notes(5000)
    response = player.client.get(PATH)
    with django_assert_num_queries(0):
        body = body_of(response)
    assert len(body) == int(response["Content-Length"])
    assert json.loads(body)["notes"] == list(notes(5000)())


def test_a_large_one_is_compressed_as_one_stream(player, sections, monkeypatch):
    monkeypatch.setattr(downloading, "SENT_AT_ONCE", 1000)
    sections["notes"] = notes(5000)
    response = player.client.get(PATH, headers={"Accept-Encoding": "gzip"})
    body = body_of(response)
    assert response["Content-Encoding"] == "gzip"
    assert zlib.decompress(body, wbits=31) == gzip.decompress(body)
    assert len(json.loads(gzip.decompress(body))["notes"]) == 5000


def test_memory_does_not_grow_with_the_games(player):
    first = Game.objects.get(id=player.open()["id"])

    def play(numbers):
        facts = {name: getattr(first.puzzle, name) for name in ("edition", "language", "answer", "kind", "max_guesses")}
        puzzles = Puzzle.objects.bulk_create(Puzzle(key=f"key{number}", **facts) for number in numbers)
        Game.objects.bulk_create(Game(player=first.player, puzzle=puzzle) for puzzle in puzzles)

    play(range(600))
    few = peak_while_downloading(player)
    play(range(600, 3000))
    assert peak_while_downloading(player) < few * 1.5


def test_one_large_one_is_written_at_a_time_and_small_ones_pass(player, sections):
    with downloading._writing:
        assert player.client.get(PATH).status_code == 200
        sections["notes"] = notes(5000)
        assert player.client.get(PATH).status_code == 429
    assert player.client.get(PATH).status_code == 200


def test_a_data_folder_that_takes_no_file_is_refused_and_logged(player, sections, settings, tmp_path, caplog):
    sections["notes"] = notes(5000)
    settings.DATA_DIR = tmp_path / "gone"
    assert player.client.get(PATH).status_code == 503
    assert "could not be written" in caplog.text


def test_each_player_has_their_own_limit(player, friend, settings):
    settings.LIMITS = settings.LIMITS | {"exports": Limit(2, 60)}
    player.open()
    assert [each.client.get(PATH).status_code for each in (player, player, player, friend)] == [200, 200, 429, 200]
