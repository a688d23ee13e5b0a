from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, game_on, guess


def test_a_teacher_sets_a_pack_a_pupil_does_it_and_moves_to_another_device(new_page, server):
    teacher, pupil, tablet = new_page(), new_page(PHONE), new_page(PHONE)
    teacher.goto(f"{server.url}/groups/?class=1")
    teacher.get_by_label("Name of the group").fill("7B")
    teacher.get_by_label("Your name").fill("Ms Lee")
    teacher.get_by_role("button", name="Start the group").click()
    invitation, members = teacher.locator(".invitation").input_value(), teacher.url
    teacher.get_by_role("link", name="Show on a big screen").click()
    expect(teacher.locator(".qr svg")).to_be_in_viewport(ratio=1)
    teacher.goto(f"{server.url}/packs/new/")
    teacher.get_by_label("Title").fill("Week 3")
    teacher.locator("#pack-text").fill("apple - A fruit\nhouse - A home")
    teacher.get_by_role("button", name="Save the pack").click()
    teacher.get_by_role("link", name="Set as homework").click()
    teacher.get_by_role("button", name="Set it").click()
    assignment = teacher.url

    pupil.goto(invitation)
    pupil.get_by_label("Your name").fill("Sam")
    pupil.get_by_role("button", name="Join the group").click()
    expect(pupil.locator(".statuses")).to_contain_text("Not begun")
    pupil.goto(server.url)
    pupil.locator(".call").first.get_by_role("link", name="Play").click()
    game_on(pupil)
    guess(pupil, "apple", 1)
    pupil.get_by_role("link", name="Next word").click()
    expect(pupil.locator("#clue")).to_have_text("A home")

    pupil.goto(f"{server.url}/account/move/")
    pupil.get_by_role("button", name="Get a new code").click()
    tablet.goto(f"{server.url}/continue/")
    tablet.get_by_label("Code").fill(pupil.locator("#code").inner_text())
    tablet.get_by_role("button", name="Continue").click()
    tablet.locator(".call").first.get_by_role("link", name="Play").click()
    game_on(tablet)
    guess(tablet, "horse", 1)
    guess(tablet, "house", 2)
    tablet.get_by_role("link", name="See how you did").click()
    expect(tablet.get_by_text("You solved 2 of 2.")).to_be_visible()
    assert_accessible(tablet)

    teacher.goto(members.replace("members", "homework"))
    assert_accessible(teacher)
    teacher.locator(".marks-book").get_by_role("link", name="Done").click()
    expect(teacher.locator(".played-boards > li")).to_have_count(2)
    teacher.goto(assignment)
    assert_accessible(teacher)
