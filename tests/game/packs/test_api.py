import csv
import io
import re
from itertools import islice, product

import pytest

from accounts.models import Player
from accounts.moderation.services import reset_name
from game.models import Game, Pack, Puzzle
from game.rules import packs
from tests.support.accounts import administrator, delete_account, download, sign_in, sign_out, sign_up, submit
from tests.support.players import LocalPlayer
from wordlists.languages import languages

BLOCKED = min(word for word in languages()["en"].blocked() if len(word) == 4)
UNFIT = ["ox", "to go", "photosynthesise", "red/cell", "-cell", "co2x", BLOCKED, f"red {BLOCKED}"]
MANY = ["zq" + "".join(letters) for letters in islice(product("bcdfghjk", repeat=3), 201)]


def code(response):
    return response.json()["code"]


def named(name):
    player = LocalPlayer()
    player.ok(player.call("PATCH", "/api/me", {"name": name}))
    return player


def solve(player, pack, *words):
    return player.play(player.open(pack=pack), *words)


def test_a_pack_is_played_in_order_and_tells_nothing_of_later_words(player, friend):
    pack = player.pack("CELL:Unit of life", "chlorophyll:Green")
    first = friend.open(pack=pack)
    assert [first[field] for field in ("kind", "clue", "length", "max_guesses")] == ["pack", "Unit of life", 4, 6]
    seen = str(first) + friend.get(f"/pack/{pack}").text + friend.get(f"/p/{first['puzzle']}").text
    assert not re.search("cell|chlorophyll|Green", seen)
    friend.play(first, "abcd")
    assert friend.open(pack=pack)["id"] == first["id"]
    friend.play(friend.reload(first), "cell")
    second = solve(friend, pack, *[letter * 11 for letter in "abcdefgh"])
    assert [second[field] for field in ("clue", "status", "answer")] == ["Green", "lost", "chlorophyll"]
    assert code(friend.post("/api/games", pack=pack)) == "finished"
    assert "You solved 1 of 2." in friend.get(f"/pack/{pack}").text


def test_every_word_that_will_not_do_is_named(player):
    words = [{"word": word} for word in (*UNFIT, "cell", "CELL")]
    refused = player.post("/api/packs", title="Biology", words=[*words, {"word": "atom", "clue": "x" * 201}]).json()
    assert refused["code"] == "invalid"
    for word in (*UNFIT, "cell", "atom"):
        assert refused["message"].count(f"“{word}”") == 1
    assert not Pack.objects.exists()


@pytest.mark.parametrize(
    "change",
    [{"title": " \0"}, {"title": "x" * 81}, {"language": "xx"}, {"words": []}, {"words": [{"word": w} for w in MANY]}],
)
def test_a_pack_past_a_limit_is_refused(player, change):
    assert code(player.post("/api/packs", **{"title": "Biology", "words": [{"word": "cell"}]} | change)) == "invalid"


def test_a_player_keeps_only_so_many(player, monkeypatch):
    monkeypatch.setattr(packs, "MOST_PACKS", 1)
    player.pack(*MANY[:200])
    assert "Delete one" in player.post("/api/packs", title="More", words=[{"word": "cell"}]).json()["message"]


def test_what_a_guess_may_be(player, friend):
    listed = friend.open(pack=player.pack("golgi", "krebs"))
    assert code(friend.guess(listed, "qqqqq", 1)) == "not_a_word"
    assert friend.play(listed, "horse", "krebs", "golgi")["status"] == "won"
    unlisted = friend.open(pack=player.pack("cell"))
    assert [code(friend.guess(unlisted, word, 1)) for word in ("ab1d", "abčd", BLOCKED)] == ["not_a_word"] * 3


def test_hints_and_hard_mode_work_and_nothing_is_counted_or_analysed(player, friend):
    game = friend.open(pack=player.pack("chlorophyll"), hard=True)
    assert friend.ok(friend.hint(game, 1))["hints"][0]["letter"] in "chlorophyll"
    friend.play(game, "aaaaaaaaaal")
    assert friend.guess(game, "a" * 11, 2).json()["message"] == "11th letter must be L"
    game = friend.play(friend.reload(game), "chlorophyll")
    assert (game["counts"], " 2/8*" in game["share"]) == (False, True)
    assert friend.ok(friend.get("/api/stats?edition=unlimited"))["played"] == 0
    assert "Packs have no analysis" in friend.get(f"/analysis/{game['id']}").text
    assert code(friend.post("/api/reports", kind="bad_answer", game=game["id"])) == "invalid"
    for path in ("/", "/stats/", "/stats/games/", f"/ghost/{game['id']}", f"/api/games/{game['id']}/meaning"):
        assert friend.get(path).status_code == 200
    assert friend.open()["length"] == 5


def test_only_the_owner_gets_the_results_and_is_not_in_them(player, friend):
    pack, ada = player.pack("cell", "atom"), named("Ada")
    solve(player, pack, "cell")
    friend.open(pack=pack)
    solve(ada, pack, "call", "cell")
    solve(ada, pack, "item")
    [reported] = player.ok(player.get(f"/api/packs/{pack}/results"))["players"]
    assert reported["name"] == "Ada"
    assert [(game["word"], game["status"]) for game in reported["games"]] == [("cell", "won"), ("atom", "playing")]
    assert reported["games"][0]["rows"][0] == {"word": "call", "marks": "cacc"}
    key = ada.open(pack=pack)["puzzle"]
    for path in (f"/api/packs/{pack}/results", f"/api/packs/{pack}/results.csv", f"/api/puzzles/{key}/results"):
        assert code(ada.get(path)) == "not_found"


def test_a_challenges_setter_gets_its_results(player):
    puzzle, ada = player.challenge("horse"), named("Ada")
    ada.play(ada.open(puzzle=puzzle), "robot", "horse")
    assert player.ok(player.get(f"/api/puzzles/{puzzle}/results"))["players"][0]["games"][0]["status"] == "won"
    assert "Ada,horse,won,2,0,robot horse" in player.get(f"/api/puzzles/{puzzle}/results.csv").text
    assert code(ada.get(f"/api/puzzles/{puzzle}/results")) == "not_found"
    assert ["sees your name" in each.get(f"/p/{puzzle}").text for each in (ada, player)] == [True, False]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("sk", ";")])
def test_the_file_opens_in_excel_and_no_name_is_a_formula(player, language, separator):
    pack = player.pack("mačka", language="sk")
    for name in ("=1+1", "@a;-2,+3", "Ľubo"):
        solve(named(name), pack, "mačka")
    player.call("PATCH", "/api/me", {"language": language})
    content = player.get(f"/api/packs/{pack}/results.csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    _, *lines = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert [line[:2] for line in lines] == [["'=1+1", "mačka"], ["'@a;'-2,'+3", "mačka"], ["Ľubo", "mačka"]]


def test_a_guests_puzzles_follow_them_into_an_account_and_go_with_it(player, friend):
    sign_up(player)
    sign_out(player)
    pack, puzzle = player.pack("cell:Unit of life"), player.challenge("horse")
    game = solve(friend, pack, "cell")
    sign_in(player, keep=True)
    assert player.get(f"/api/packs/{pack}/results").status_code == 200
    data = download(player)
    assert data["packs"][0]["words"] == [{"word": "cell", "clue": "Unit of life"}]
    assert data["challenges"][0]["url"].endswith(puzzle)
    delete_account(player)
    assert code(friend.post("/api/games", pack=pack)) == "not_found"
    assert [friend.reload(game)[field] for field in ("status", "clue")] == ["won", None]
    assert Puzzle.objects.get(key=puzzle).setter is None


def test_an_admin_finds_and_removes_a_pack(player, friend):
    pack, admin = player.pack("mačka:Rude clue", language="sk", title="Pets"), administrator()
    player.pack("cell")
    game = friend.open(pack=pack)
    for term in ("pets", "MAČKA", f"https://example.org/pack/{pack}", game["url"]):
        [found] = admin.client.get("/admin/game/pack/", {"q": term}).context["cl"].result_list
        assert found.key == pack
    assert "Rude clue" in admin.get(f"/admin/game/pack/{found.id}/change/").text
    assert submit(admin, f"/admin/game/pack/{found.id}/delete/", post="yes").status_code == 302
    assert "find this pack" in friend.get(f"/pack/{pack}").text
    assert friend.reload(game)["clue"] is None


def typed(player, text, language="en", title="Words"):
    return player.post("/api/packs", title=title, language=language, text=text)


def test_a_term_is_shown_whole_and_only_its_letters_are_typed(player, friend):
    pack = player.ok(typed(player, "der Garten\tWir spielen im Garten.\nNew York\tStadt", "de", "Woche 3"))["pack"]
    game = friend.open(pack=pack)
    assert (game["term"], game["clue"]) == ("der ______", "Wir spielen im ____.")
    assert code(friend.guess(game, "qqqqqq", 1)) == "not_a_word"
    game = friend.play(game, "garten")
    assert (game["spelling"], game["clue"]) == ("der Garten", "Wir spielen im Garten.")
    assert game["share"].startswith(f"Woche 3 #{game['puzzle']} 1/7")
    game = solve(friend, pack, "qqqqqqq", "newyork")
    assert (game["term"], game["status"]) == ("___ ____", "won")


def test_the_api_passes_on_what_the_editor_would_ask(player):
    assert "column 2" in player.ok(typed(player, "cat,pet,easy\ndog,pal,hard"))["notes"][0]
    assert code(typed(player, "cat", "xx")) == "invalid"


def test_the_language_other_takes_any_alphabet_that_runs_left_to_right(player, friend):
    assert "not a letter" in typed(player, "שלום", "other").json()["message"]
    assert "isn't allowed" in typed(player, BLOCKED, "other").json()["message"]
    pack = player.ok(typed(player, "lunedì - Monday\nżółty - yellow", "other"))["pack"]
    first = friend.open(pack=pack)
    assert first["keyboard"][0] == "ìółż"
    assert code(friend.guess(first, "abcde1", 1)) == "not_a_word"
    friend.play(first, "ąąąąąą", "LUNEDÌ")
    assert friend.open(pack=pack)["keyboard"] == first["keyboard"]
    pages = [f"/pack/{pack}", f"/p/{first['puzzle']}", f"/ghost/{first['id']}", f"/api/games/{first['id']}/meaning"]
    for path in (*pages, "/", "/stats/", "/stats/games/", "/leaderboard/", "/account/data.json"):
        assert friend.get(path).status_code == 200
    assert "lunedì" in player.get(f"/packs/{pack}/edit/").text


@pytest.mark.parametrize("rude", [BLOCKED, "sh1t", "f u c k"])
def test_a_title_or_a_clue_with_a_blocked_word_is_refused(player, rude):
    assert f"The title has “{rude}”" in typed(player, "cat", title=f"Week {rude}").json()["message"]
    assert f"The clue for “cat” has “{rude}”" in typed(player, f"cat - what {rude} says").json()["message"]


def test_a_word_that_is_rude_only_elsewhere_or_by_chance_may_be_in_a_clue(player):
    player.ok(typed(player, "ink - The pen is full of it\ndog - It may bite"))
    player.ok(typed(player, "noche - Suele ser negro, con estrellas", "es"))


def test_results_keep_the_names_under_which_people_played(player):
    pack, sam, namesake = player.pack("cell", "atom", "gene"), named("Sam"), named("Sam")
    for pupil in (sam, namesake):
        solve(pupil, pack, "cell")
    sam.call("PATCH", "/api/me", {"name": "Batman"})
    solve(sam, pack, "atom")
    report = player.ok(player.get(f"/api/packs/{pack}/results"))
    assert (report["words"], [(each["name"], each["solved"]) for each in report["players"]]) == (
        3,
        [("Sam", 2), ("Sam 2", 1)],
    )
    assert "2 of 3 solved" in player.get(f"/packs/{pack}/").text
    reset_name(Player.objects.get(name="Batman"))
    assert not Game.objects.exclude(played_as="").exists()


def test_a_win_after_seeing_the_word_is_marked_and_scores_nothing(player):
    pack, ada = player.pack("cell"), named("Ada")
    game = ada.open(pack=pack)
    Game.objects.filter(id=game["id"]).update(shown=True)
    ada.play(game, "cell")
    line = player.get(f"/api/packs/{pack}/results.csv").text.splitlines()[1]
    assert re.fullmatch(r"Ada,cell,won,1,0,cell,Had seen the word,\d{4}-\d\d-\d\d \d\d:\d\d,0,1", line)


def test_the_admin_lists_a_pack_game_as_one(player):
    solve(named("Ada"), player.pack("cell"), "cell")
    page = administrator().get(f"/admin/accounts/player/{Player.objects.get(name='Ada').id}/change/").text
    assert ("Pack: <bdi>Biology" in page, "Wordle Unlimited" in page.partition('id="games"')[2]) == (True, False)
