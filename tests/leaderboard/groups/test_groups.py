from datetime import UTC, datetime

import pytest

from accounts.data.deleting import delete_players
from accounts.data.merging import belongings, merge
from game.models import Room
from leaderboard.models import Group, Standing
from tests.support.boards import LOSS, Person, race
from tests.support.markup import elements


@pytest.fixture
def group(ada, guest):
    family = ada.start_group()
    guest.join(family)
    return family


def names(group):
    """The owner's comes first."""
    return list(group.memberships.values_list("player__name", flat=True))


def monthly(viewer, group, query=""):
    lines = viewer.page(f"{group.path}month/{query}").context["table"].lines
    return [(line.rank, line.name, line.card.average, line.card.days) for line in lines]


def test_a_newcomer_joins_by_link_and_is_asked_for_a_name(group, player):
    assert "Family" in player.get(group.invitation_path).text
    assert player.client.post(group.invitation_path, {"name": " "}).status_code == 422
    assert names(group) == ["Ada", "Gus"]
    for _ in range(2):
        assert player.client.post(group.invitation_path, {"name": "Nia"}).url == group.path
    assert names(group) == ["Ada", "Gus", "Nia"]
    assert "3 members" in player.get("/groups/").text


def test_non_members_see_nothing_and_can_do_nothing(group, bob):
    for page in ("", "live", "week/", "month/", "boards/", "members/"):
        response = bob.get(group.path + page)
        assert (response.status_code, "Family" in response.text) == (404, False)
    assert bob.client.post(f"{group.path}race", {"mode": "free"}).status_code == 404
    assert bob.manage(group, "delete").status_code == 404
    assert "Family" not in bob.page("/groups/").text


def test_an_old_invite_says_what_happened_and_what_to_do(group, ada, bob):
    ada.manage(group, "replace-link")
    for response in (bob.get(group.invitation_path), bob.client.post(group.invitation_path)):
        assert (response.status_code, "Family" in response.text) == (404, False)
        assert "This invite has expired" in response.text
        assert "for a new one" in response.text


def test_a_deleted_group_says_what_happened_and_what_to_do(group, ada, guest):
    ada.manage(group, "delete")
    for response in (guest.get(group.path), guest.manage(group, "leave")):
        assert response.status_code == 404
        assert "This group is gone" in response.text
        assert "ask a member for an invite" in response.text


def test_a_groups_boards_have_all_its_members_and_their_earlier_games(ada, bob, guest, clock):
    guest.dailies(clock, 1, 2)
    race(clock, {guest.row: 1, bob.row: 2})
    bob.daily(1)
    ada.daily(3)
    group = ada.start_group()
    guest.join(group)
    boards = f"{group.path}boards/"
    assert ada.board("all-time", boards) == [(1, "Gus", 1100), (2, "Ada", 400)]
    assert ada.board("races", boards) == [(1, "Gus", 1)]
    assert ada.board("week") == [(1, "Bob", 600), (2, "Ada", 400)]
    assert ada.board("streaks", boards) == [(1, "Gus", 2), (2, "Ada", 1)]
    guest.count_streak(False)
    assert ada.board("streaks", boards) == [(1, "Ada", 1)]


def test_todays_grids_stand_side_by_side_in_the_groups_own_game(ada, bob, guest):
    group = ada.start_group(game="daily-word sk")
    guest.join(group)
    bob.join(group)
    ada.daily(2, edition="daily-word", language="sk")
    guest.begin(guest.open(mode="daily", edition="daily-word", language="sk"))
    bob.open(mode="daily", edition="daily-word", language="sk")
    page = bob.page(group.path).context
    grids = [(member.name, len(grid.rows), grid.status) for member, grid in page["grids"]]
    assert grids == [("Ada", 2, "won"), ("Gus", 1, "playing")]
    assert page["awaited"] == ["Bob"]


def test_in_the_monthly_table_a_missed_day_is_a_loss_but_today_is_not_yet(group, ada, bob, guest, clock):
    bob.join(group)
    clock.wait(days=2)
    ada.dailies(clock, 3, None, None)
    guest.dailies(clock, 3, LOSS, None)
    bob.dailies(clock, 4, 4, 4)
    assert monthly(ada, group) == [
        (1, "Bob", 4, [4, 4, 4]),
        (2, "Ada", 5, [3, "missed", "to-come"]),
        (2, "Gus", 5, [3, "lost", "to-come"]),
    ]
    clock.wait(days=20)
    assert monthly(ada, group)[0] == (None, "Ada", None, ["to-come"])
    assert monthly(ada, group, "?month=2027-03")[0][3] == [4, 4, 4, *["missed"] * 19]


@pytest.mark.parametrize("founder", ["Lee", "Sid"])
def test_nobody_is_charged_for_a_day_that_ended_before_the_group_began(clock, founder):
    # The 10th in Los Angeles, and the 11th in Sydney.
    clock.move_to(datetime(2027, 3, 10, 20, tzinfo=UTC))
    people = {"Lee": Person("Lee", zone="America/Los_Angeles"), "Sid": Person("Sid", zone="Australia/Sydney")}
    group = people[founder].start_group()
    for person in people.values():
        person.join(group)
    for person in people.values():
        assert [line[2] for line in monthly(person, group)] == [None, None]
    people["Sid"].daily(3)
    assert monthly(people["Sid"], group)[0][1:3] == ("Sid", 3)


def test_the_table_stays_when_the_group_passes_to_another_time_zone(clock):
    clock.move_to(datetime(2027, 3, 10, 20, tzinfo=UTC))
    owner, heir, member = (
        Person("Lee", zone="America/Los_Angeles"),
        Person("Sid", zone="Australia/Sydney"),
        Person("Mo"),
    )
    group = owner.start_group()
    heir.join(group)
    member.join(group).daily(2)
    clock.wait(days=2)
    before = [line[1:] for line in monthly(member, group) if line[1] != "Lee"]
    owner.manage(group, "leave")
    assert [line[1:] for line in monthly(member, group)] == before
    assert before[0] == ("Mo", 4.5, [2, "missed", "to-come"])


def test_fewer_hints_break_a_tie_in_the_monthly_table(group, ada, guest):
    ada.hint(ada.open(mode="daily"), 1)
    ada.daily(2)
    guest.daily(2)
    assert [line[:2] for line in monthly(ada, group)] == [(1, "Gus"), (2, "Ada")]


def test_one_member_opens_a_room_and_the_others_find_it_while_it_is_in_use(group, ada, guest, clock):
    def offered():
        return [link["href"] for link in elements(ada.page(group.path), "a") if link["href"].startswith("/r/")]

    assert offered() == []
    path = guest.client.post(f"{group.path}race", {"mode": "daily"}).url
    room = Room.objects.get()
    assert (offered(), room.source, room.host.player) == ([path], "daily", guest.row)
    assert ada.client.post(f"{group.path}race", {"mode": "free"}).url == path
    room.seats.update(name="Gus")
    clock.wait(hours=1)
    assert offered() == [path]
    room.seats.update(gone=True)
    assert offered() == []
    assert ada.client.post(f"{group.path}race", {"mode": "free"}).url != path


def test_a_groups_room_is_paced_and_is_not_kept_open_by_bots(group, ada, clock):
    path = ada.client.post(f"{group.path}race", {"mode": "free"}).url
    room = Room.objects.get()
    assert (room.closing, room.auto_next) == (60, 15)
    room.seats.update(name="Ada", gone=True)
    room.seats.create(name="Robin", bot="easy")
    clock.wait(hours=1)
    assert ada.client.post(f"{group.path}race", {"mode": "free"}).url != path


def test_the_owner_renames_removes_and_replaces_the_link(group, ada, guest):
    guest.daily(1)
    ada.set_group(group, name="<Office>")
    assert "<h1>&lt;Office&gt;</h1>" in guest.page(group.path).text
    ada.manage(group, "remove", member=group.memberships.last().id)
    ada.manage(group, "replace-link")
    assert (guest.get(group.path).status_code, guest.client.post(group.invitation_path).status_code) == (404, 404)
    assert not Standing.objects.exists()
    guest.join(Group.objects.get())


@pytest.mark.parametrize("action", ["remove", "replace-link", "delete"])
def test_only_the_owner_may(group, guest, action):
    assert guest.manage(group, action, group_name="Mine", member=group.memberships.first().id).status_code == 403
    assert (Group.objects.get(name="Family", invitation=group.invitation), names(group)) == (group, ["Ada", "Gus"])


def test_an_owner_removes_nobody_from_another_group(group, bob):
    bob.manage(bob.start_group("Other"), "remove", member=group.memberships.last().id)
    assert names(group) == ["Ada", "Gus"]


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/groups/", {"group_name": "a\0", "game": "unlimited en"}),
        ("/groups/", {"group_name": "a" * 41, "game": "unlimited en"}),
        ("/groups/", {"group_name": "Fine", "game": "unlimited xx"}),
        ("/groups/", {}),
        (
            "{group}settings/",
            {"action": "play", "group_name": "", "game": "unlimited en", "days": 1, "timezone": "UTC"},
        ),
        ("{group}members/", {"action": "remove", "member": "\0"}),
        ("{group}members/", {"action": "dance"}),
        ("{group}race", {"mode": "puzzle"}),
    ],
)
def test_bad_forms_are_refused(group, ada, path, fields):
    assert ada.client.post(path.format(group=group.path), fields).status_code == 422
    assert (Group.objects.get().name, names(group), Room.objects.count()) == ("Family", ["Ada", "Gus"], 0)


def test_groups_and_their_members_are_limited(group, ada, bob, monkeypatch):
    monkeypatch.setattr("leaderboard.groups.services.MAX_MEMBERS", 2)
    monkeypatch.setattr("leaderboard.groups.services.MAX_GROUPS", 1)
    assert "This group is full" in bob.client.post(group.invitation_path).text
    assert "Leave one first" in ada.client.post("/groups/", {"group_name": "Two", "game": "unlimited en"}).text
    assert (Group.objects.count(), names(group)) == (1, ["Ada", "Gus"])


@pytest.mark.parametrize(
    "go", [lambda who, group: who.manage(group, "leave"), lambda who, _: delete_players([who.row.id])]
)
def test_a_group_outlives_its_owner_and_ends_with_its_last_member(group, ada, guest, go):
    go(ada, group)
    assert guest.manage(group, "replace-link").status_code == 302
    go(guest, group)
    assert not Group.objects.exists()


def test_deleting_a_group_costs_nobody_a_game(group, ada, guest):
    guest.daily(1)
    ada.manage(group, "delete")
    assert (Group.objects.count(), Standing.objects.count(), guest.stats()["played"]) == (0, 0, 1)


def test_a_merge_keeps_the_guests_groups_and_ownership(guest, bob):
    shy = Person("Shy", registered=True, public=False)
    shy.daily(1)
    shared, own = guest.start_group("Shared"), guest.start_group("Own")
    bob.join(shared)
    shy.join(shared)
    assert belongings(guest.row) == ["A place in 2 groups"]
    merge(guest.row, shy.row)
    assert (names(shared), names(own)) == (["Shy", "Bob"], ["Shy"])
    assert {each["name"] for each in shy.ok(shy.get("/account/data.json"))["groups"]} == {"Shared", "Own"}


def test_a_merge_puts_the_account_on_its_new_groups_boards(group, guest):
    shy = Person("Shy", registered=True, public=False)
    shy.daily(1)
    merge(guest.row, shy.row)
    assert shy.board("today", f"{group.path}boards/") == [(1, "Shy", 600)]
