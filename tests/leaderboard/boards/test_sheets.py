"""Many viewers of one board share its reading and its drawing."""

from game.rules.editions import UNLIMITED
from leaderboard.boards.drawing import lines_for
from leaderboard.boards.sheets import Watch, sights
from leaderboard.groups.sheets import GroupWatch
from leaderboard.statistics.results import Variant
from tests.support.boards import Person
from tests.support.short_boards import shorten_boards

ENGLISH = Variant(UNLIMITED, "en")


def test_everyone_below_the_top_gets_their_own_line_from_the_same_few_queries(
    clock, monkeypatch, django_assert_num_queries
):
    shorten_boards(monkeypatch, 2)
    people = [Person(name, registered=True) for name in "ABCDEF"]
    for person, guesses in zip(people, (1, 2, 2, 3, 3, 5), strict=True):
        person.daily(guesses)
    watches = [Watch(person.row, ENGLISH) for person in people]
    with django_assert_num_queries(4):
        found = sights(watches)
    assert [found[watch].own_line.rank for watch in watches[2:]] == [2, 4, 4, 6]
    for watch, name in zip(watches, "ABCDEF", strict=True):
        html = "\n".join(lines_for(watch.viewer.id, found[watch], "en", ""))
        _above, own = html.split('<tr class="own')
        assert own.partition("<bdi>")[2].startswith(f"{name}<")
        assert "</tbody>" in own


def test_any_number_of_groups_is_read_in_two_queries_and_only_for_members(clock, ada, django_assert_num_queries):
    owners = [Person(name) for name in "ABC"]
    watches = [GroupWatch(owner.row, ENGLISH, owner.start_group().id) for owner in owners]
    outsider = GroupWatch(ada.row, ENGLISH, watches[0].group_id)
    with django_assert_num_queries(2):
        found = sights([*watches, outsider])
    assert {watch: [each.name for each in found[watch].sheet.members] for watch in found} == dict(
        zip(watches, [["A"], ["B"], ["C"]], strict=True)
    )


def test_a_poll_draws_nothing_until_the_board_changes(ada, bob, guest):
    path = "/leaderboard/live?edition=unlimited"
    ada.daily(3)
    assert guest.page(path).templates
    assert not bob.page(path).templates
    ada.change(name="Adele")
    assert "Adele" in bob.page(path).text
    guest.change(language="sk")
    assert "Ranked by" not in guest.page(path).text


def test_an_open_board_turns_over_at_its_viewers_midnight(clock, ada):
    ada.daily(3)
    watch = Watch(ada.row, ENGLISH)
    assert sights([watch])[watch].sheet.letters
    clock.wait(days=1)
    sheet = sights([watch])[watch].sheet
    assert (sheet.lines, sheet.letters) == ([], False)
