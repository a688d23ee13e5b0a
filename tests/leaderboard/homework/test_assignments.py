from datetime import UTC, datetime

from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Pack
from leaderboard.models import Assignment
from tests.support.accounts import administrator, download, sign_up
from tests.support.boards import LOSS, Person
from tests.support.homework import WORDS, assign, do, results, sheet
from tests.support.outbox import run_jobs
from tests.support.puzzles import refusal
from tests.support.receivers import PushBrowser


def test_every_pupil_is_done_late_begun_or_not_begun_on_the_groups_clock(teacher, group, sam, tia, clock):
    uma, _vic = (Person(name).join(group) for name in ("Uma", "=Vic"))
    key = assign(teacher, group, due="2027-03-11")
    clock.move_to(datetime(2027, 3, 11, 22, 59, tzinfo=UTC))
    do(sam, key, 1, LOSS, 2)
    do(tia, key, 1, 1)
    uma.begin(uma.open(assignment=key))
    clock.wait(minutes=1)
    do(tia, key, 1)
    assert results(teacher, key) == [
        ("=Vic", "not_started", 0),
        ("Sam", "done", 2),
        ("Tia", "late", 3),
        ("Uma", "begun", 0),
    ]
    assert sheet(teacher, group)[2:] == [["'=Vic", "Not begun"], ["Sam", "Done"], ["Tia", "Late"], ["Uma", "Begun 0/3"]]
    assert "'=Vic,,,,,,,,0,3,Not begun" in teacher.page(f"/api/assignments/{key}/results.csv").text
    assert refusal(sam.post("/api/games", assignment=key))[1] == "finished"
    cell = f"/homework/{key}/{group.memberships.get(player=sam.row).id}"
    assert cell in teacher.page(f"{group.path}homework/").text
    assert ("house" in teacher.page(cell).text, tia.get(cell).status_code) == (True, 404)
    teacher.client.post(f"/homework/{key}/", {"action": "due", "due": "2027-03-12"})
    assert sheet(teacher, group)[4] == ["Tia", "Done"]


def test_each_assignment_is_a_fresh_try_at_the_pack_as_it_was(teacher, group, sam):
    pack = teacher.pack(*WORDS)
    sam.finish(sam.open(pack=pack), 1)
    first, second = assign(teacher, group, pack), assign(teacher, group, pack)
    teacher.client.post(f"/packs/{pack}/delete/")
    do(sam, first, 1, 1, 1)
    assert sam.open(assignment=second)["clue"] == "A fruit"
    assert (results(teacher, first), results(teacher, second)) == ([("Sam", "done", 3)], [("Sam", "not_started", 0)])


def test_only_members_play_it_and_only_an_owner_of_both_sets_it(teacher, group, sam, guest):
    key = assign(teacher, group)
    game = sam.open(assignment=key)
    for choice in [{"assignment": key}, {"pack": key}]:
        assert refusal(guest.post("/api/games", **choice)) == (404, "not_found")
    assert refusal(guest.post("/api/games", puzzle=game["puzzle"])) == (403, "forbidden")
    assert refusal(sam.get(f"/api/assignments/{key}/results")) == (404, "not_found")
    path, theirs = f"/api/groups/{group.id}/assignments", sam.pack("cell")
    assert [each.post(path, pack=theirs).status_code for each in (sam, teacher)] == [403, 404]
    wrong = {"pack": teacher.pack("cell"), "starts": "2027-03-12", "due": "2027-03-11"}
    assert (refusal(teacher.post(path, **wrong)), Pack.objects.filter(owner=None).count()) == ((422, "invalid"), 1)


def test_it_leads_the_home_page_until_it_is_done_and_then_shows_the_list(teacher, group, sam):
    key = assign(teacher, group, due="2027-03-12")
    assert (key in sam.page("/").text, key in teacher.page("/").text) == (True, False)
    do(sam, key, 1)
    assert "house" not in sam.page(f"/homework/{key}/").text
    do(sam, key, LOSS, 1)
    assert key not in sam.page("/").text
    assert all(
        each in sam.page(f"/homework/{key}/").text for each in ("house", "A home", "Missed", "You solved 2 of 3")
    )


def test_the_hardest_words_become_a_pack_for_another_try(teacher, group, sam):
    do(sam, key := assign(teacher, group), 1, LOSS, 1)
    assert teacher.client.post(f"/homework/{key}/", {"action": "again"}).url.startswith("/homework/new/?pack=")
    assert Pack.objects.get(title="Another try: Biology").lines == [("house", "A home")]


def test_the_chat_hears_of_it_and_those_who_have_not_done_it_are_reminded(teacher, group, sam, tia, listener, clock):
    teacher.set_group(group, chat_url=listener.address())
    phones = [PushBrowser(listener, f"/push/{number}").subscribe(each) for number, each in enumerate([sam, tia])]
    do(sam, assign(teacher, group, due="2027-03-12"), 1, 1, 1)
    sam.daily(1)
    run_jobs()
    clock.move_to(datetime(2027, 3, 11, 15, tzinfo=UTC))
    run_jobs()
    assert [len(each.notifications()) for each in phones] == [1, 2]
    assert [each.splitlines()[:2] for each in listener.posts()[1:]] == [
        ["📚 Biology", "Homework, due on March 12."]
    ] * 2


def test_a_daily_one_opens_a_word_on_each_playing_day_and_has_a_table_without_its_owner(ada, bob, guest, clock):
    guest.join(group := ada.start_group())
    bob.join(group)
    ada.set_group(group, days=[1, 2, 3, 4, 5])
    key = assign(ada, group, daily=True, starts="2027-03-11")
    assert bob.post("/api/games", assignment=key).json()["opens_at"] == "2027-03-11T00:00:00+00:00"
    clock.wait(days=1)
    for each, guesses in [(ada, 1), (bob, 2)]:
        do(each, key, guesses)
    assert [">L</span>" in each.page(f"/homework/{key}/").text for each in (guest, bob)] == [False, True]
    clock.wait(days=1)
    do(guest, key, 1, 1)
    do(bob, key, 2)
    assert bob.post("/api/games", assignment=key).json()["opens_at"] == "2027-03-15T00:00:00+00:00"
    clock.wait(days=4)
    page = guest.page(f"/homework/{key}/")
    assert [(line.name, line.card.days) for line in page.context["table"].lines] == [
        ("Bob", [2, 2, "missed"]),
        ("Gus", ["missed", 1, "missed"]),
    ]
    assert "<bdi>Bob</bdi> takes the crown" in page.text


def test_an_admin_can_feature_a_season_for_everybody_who_then_sees_no_members(ada, bob, guest):
    bob.join(group := ada.start_group())
    do(bob, key := assign(ada, group, daily=True), 1)
    assert key not in guest.page("/").text
    administrator().client.post(
        f"/admin/leaderboard/assignment/{Assignment.objects.get().id}/change/", {"featured": "on"}
    )
    assert key in guest.page("/").text
    assert do(guest, key, 1)[0]["answer"] == "apple"
    assert ("Bob" in guest.page(f"/homework/{key}/").text, results(ada, key)) == (False, [("Bob", "begun", 1)])


def test_work_follows_a_guest_into_an_account_and_a_deleted_group_leaves_no_copy(teacher, group, sam):
    do(sam, key := assign(teacher, group), 1)
    sign_up(sam, "Sammy")
    do(sam, key, 1, 1)
    assert sheet(teacher, group)[2] == ["Sammy", "Done"]
    assert len(download(teacher)["assignments_set"]) == 1
    teacher.manage(group, "delete")
    assert not Pack.objects.filter(owner=None).exists()


def test_the_class_page_takes_the_same_queries_however_large_it_is(teacher, group):
    counts = []
    for number in range(2):
        for each in range(3):
            do(Person(f"Pupil {number}{each}").join(group), assign(teacher, group), 1)
        with CaptureQueriesContext(connection) as captured:
            teacher.page(f"{group.path}homework/")
        counts.append(len(captured))
    assert counts[0] == counts[1]
