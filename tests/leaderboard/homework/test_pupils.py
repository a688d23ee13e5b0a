from accounts.data.deleting import delete_players
from leaderboard.models import Group
from tests.support.boards import Person
from tests.support.homework import assign, do, results, sheet


def change(teacher, group, pupil, action, **fields):
    place = group.memberships.get(player=pupil.row)
    assert teacher.client.post(f"{group.path}members/{place.id}/", {"action": action, **fields}).status_code == 302
    place.refresh_from_db()
    return f"/groups/place/{place.link}"


def test_a_pupil_sees_no_other_pupil_anywhere_and_the_teacher_is_in_no_table(teacher, group, sam, tia):
    do(tia, key := assign(teacher, group, daily=True), 1)
    for each in (teacher, sam, tia):
        each.daily(2)
    pages = ["", "live", "week/", "week/live", "month/", "boards/", "honours/", "members/", "homework/", "homework.csv"]
    others = ["/", f"/homework/{key}/", "/api/groups/today?edition=unlimited", f"/api/groups/{group.id}/table"]
    for path in [*(group.path + page for page in pages), *others]:
        assert "Tia" not in sam.client.get(path, follow=True).text, path
    assert [name for _rank, name, _average in teacher.table(group)] == ["Sam", "Tia"]
    assert [name for _rank, name, _score in teacher.board("all-time", f"{group.path}boards/")] == ["Sam", "Tia"]


def test_a_class_passes_only_to_another_owner(teacher, group, sam, bob):
    assert teacher.manage(group, "leave").status_code == 422
    change(teacher, group, bob.join(group), "owner")
    key = assign(teacher, group)
    teacher.user.delete()
    assert results(bob, key) == [("Sam", "not_started", 0)]
    bob.user.delete()
    assert not Group.objects.exists()


def test_a_new_name_holds_only_in_the_group(teacher, group, sam):
    change(teacher, group, sam, "rename", name="Sam Novak")
    assert (results(teacher, assign(teacher, group))[0][0], teacher.table(group)[0][1]) == ("Sam Novak", "Sam Novak")
    assert sam.row.name == "Sam"


def test_two_merged_entries_are_one_pupil_on_both_devices(teacher, group, sam):
    key, tablet = assign(teacher, group), Person("sammy").join(group)
    do(sam, key, 1)
    do(tablet, key, 2, 2)
    change(teacher, group, sam, "merge", member=group.memberships.get(player=tablet.row).id)
    assert sheet(teacher, group)[2:] == [["Sam", "Begun 2/3"]]
    begun = sam.begin(sam.open(assignment=key))
    assert tablet.open(assignment=key)["rows"] == begun["rows"]
    do(tablet, key, 2)
    assert (results(teacher, key), sheet(teacher, group)[2:]) == ([("Sam", "done", 3)], [["Sam", "Done"]])


def test_a_personal_link_opens_the_place_and_nothing_else_until_it_is_replaced(teacher, group, sam, tia):
    key, link, computer = assign(teacher, group), change(teacher, group, sam, "link"), Person()
    sam.daily(1)
    do(sam, key, 1)
    assert "Are you <bdi>Sam</bdi>?" in computer.page(link).text
    assert computer.client.post(link).url == f"{group.path}homework/"
    assert (do(computer, key, 1)[0]["answer"], computer.stats()["played"]) == ("house", 0)
    assert tia.client.post(link).status_code == 422
    change(teacher, group, sam, "link")
    assert [computer.get(path).status_code for path in (link, f"/homework/{key}/")] == [404, 404]
    assert results(teacher, key) == [("Sam", "begun", 2), ("Tia", "not_started", 0)]


def test_a_place_outlives_the_guest_who_first_had_it(teacher, group, sam):
    key, computer = assign(teacher, group), Person()
    computer.client.post(change(teacher, group, sam, "link"))
    do(computer, key, 1)
    delete_players([sam.row.id])
    assert (results(teacher, key), sheet(teacher, group)[2:]) == ([("Sam", "begun", 1)], [["Sam", "Begun 1/3"]])
