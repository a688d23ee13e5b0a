from django.core.files.uploadedfile import SimpleUploadedFile

from game.models import Game, Pack
from tests.support.accounts import accepted, submit
from tests.support.players import LocalPlayer


def stored():
    return [(each["word"], each["clue"]) for each in Pack.objects.latest("id").words]


def edit(player, pack, **clues):
    accepted(submit(player, f"/packs/{pack}/edit/", title="Biology", word=list(clues), clue=list(clues.values())))


def test_a_pack_is_made_of_lines_pasted_columns_and_a_file(player):
    upload = SimpleUploadedFile("slova.csv", "Slovo;Význam\r\nmačka;Zviera, čo priadie\r\n".encode("cp1250"))
    fields = {"title": "Týždeň 3", "language": "sk", "word": ["Tatry", ""], "clue": ["Hory", ""]}
    accepted(submit(player, "/packs/new/", **fields, text="bunka\tJednotka života\njadro\tStred bunky", file=upload))
    assert [word for word, _ in stored()] == ["tatry", "bunka", "jadro", "mačka"]
    assert stored()[-1][1] == "Zviera, čo priadie"
    assert "Týždeň 3" in player.get("/puzzles/").text


def test_nothing_typed_is_lost_to_a_refusal(player):
    page = submit(player, "/packs/new/", title="Biology", text="cell - Unit of life\nox - Pulls").text
    assert "“ox” has 2 letters, not 3 to 14." in page
    assert all(f'value="{typed}"' in page for typed in ("Biology", "cell", "Unit of life", "ox", "Pulls"))
    too_many = "\n".join(["atom"] * 201)
    page = submit(player, "/packs/new/", title="Biology", text=too_many).text
    assert ("this has 201" in page, too_many in page) == (True, True)
    page = submit(player, "/packs/new/", title="Biology", text="cell", file=SimpleUploadedFile("old.xls", b"x")).text
    assert ("Save it as .xlsx" in page, 'value="cell"' in page) == (True, True)
    assert not Pack.objects.exists()


def test_an_edit_changes_no_game_that_is_begun(player, friend):
    pack, newcomer = player.pack("cell", "golgi:Old clue", "krebs"), LocalPlayer()
    friend.play(friend.open(pack=pack), "cell")
    begun = friend.play(friend.open(pack=pack), "horse")
    edit(player, pack, golgi="New clue", cell="Unit of life", atom="")
    assert friend.open(pack=pack) == begun
    friend.play(begun, "krebs", "golgi")
    assert friend.play(friend.open(pack=pack), "atom")["status"] == "won"
    fresh = newcomer.open(pack=pack)
    assert (fresh["clue"], newcomer.guess(fresh, "krebs", 1).status_code) == ("New clue", 422)
    # Whoever met the word before the edit would not be ranked on it.
    assert Game.objects.filter(puzzle__key=fresh["puzzle"], shown=True).count() == 2
    [reported] = player.ok(player.get(f"/api/packs/{pack}/results"))["players"]
    assert [game["word"] for game in reported["games"]] == ["golgi", "cell", "atom"]


def test_reordering_keeps_each_words_puzzle(player, friend):
    pack = player.pack("cell", "atom")
    first = friend.open(pack=pack)
    edit(player, pack, atom="", cell="")
    friend.play(friend.open(pack=pack), "atom")
    assert friend.open(pack=pack)["id"] == first["id"]


def test_only_its_owner_copies_edits_or_deletes_a_pack(player, friend):
    pack = player.pack("cell:Unit of life")
    for page in ("", "edit/", "copy/", "delete/"):
        assert friend.get(f"/packs/{pack}/{page}").status_code == 404
        assert submit(friend, f"/packs/{pack}/{page}", title="Mine", word="atom").status_code == 404
    assert 'value="Unit of life"' in player.get(f"/packs/{pack}/copy/").text
    accepted(submit(player, f"/packs/{pack}/copy/", title="Second", word="cell"))
    accepted(submit(player, f"/packs/{pack}/delete/"))
    assert [each.title for each in Pack.objects.all()] == ["Second"]


def test_the_results_name_the_hardest_words(player, friend):
    pack = player.pack("cell", "atom", "gene", "acid")
    for words in (["cell"], ["item", "atom"], ["aaaa"] * 6, ["acid"]):
        friend.play(friend.open(pack=pack), *words)
    report = player.get(f"/packs/{pack}/").context["report"]
    assert [each.word for each in report.hardest] == ["gene", "atom"]
    assert "1 player" in player.get("/puzzles/").text


def send_again(player, page, **more):
    """Submit the editor as it stands, and give the next page."""
    draft = page.context["draft"]
    fields = {
        "title": draft.title,
        "word": [line.word for line in draft.lines],
        "clue": [line.clue for line in draft.lines],
        "cells": [entry.carried for entry in draft.entries],
    }
    return submit(player, "/packs/new/", **fields | more)


def test_swap_turns_round_only_the_latest_list(player):
    page = submit(player, "/packs/new/", title="Pets", word="cat", clue="Purrs", text="It barks - Dog", add="")
    page = send_again(player, page, do="swap")
    assert page.context["draft"].lines == [("cat", "Purrs"), ("Dog", "It barks")]
    assert "It barks" in player.get(send_again(player, page).url).text


def test_alternate_lines_are_asked_about_and_can_be_paired(player):
    page = submit(player, "/packs/new/", title="Pets", text="cat\nA small, furry pet\ndog\nIt barks")
    assert "Is every second line a clue?" in page.text
    accepted(send_again(player, send_again(player, page, do="pair")))
    assert stored() == [("cat", "A small, furry pet"), ("dog", "It barks")]


def test_the_columns_are_asked_about_and_can_be_chosen(player):
    page = submit(player, "/packs/new/", title="Pets", text="noun\tcat\tPurrs\nverb\tbark\tDogs do it")
    assert page.context["draft"].columns == {0: "noun", 1: "cat", 2: "Purrs"}
    accepted(send_again(player, send_again(player, page, do="columns", words_at=1, clues_at=2)))
    assert stored() == [("cat", "Purrs"), ("bark", "Dogs do it")]


def test_a_foreign_list_whose_lines_may_alternate_is_shown_before_it_is_saved(player):
    shown = player.client.post("/packs/new/", {"title": "Pets", "language": "es", "text": "gato\ncat\nperro\ndog"})
    assert "Is every second line a clue?" in shown.text


def test_no_word_is_the_hardest_where_all_went_alike(player, friend):
    pack = player.pack("cell", "atom")
    for word in ("cell", "atom"):
        friend.play(friend.open(pack=pack), word)
    assert "Hardest:" not in player.get(f"/packs/{pack}/").text
