import pytest
from django.contrib.auth.models import User

from tests.support.accounts import PASSWORD, me, problems, sign_in, sign_up, submit


@pytest.mark.parametrize("name", ["राहुल", "สมศักดิ์", "தமிழ்", "مُحَمَّد"])
def test_the_marks_on_a_letter_are_part_of_a_name(player, friend, name):
    sign_up(player, name)
    sign_in(friend, name)
    assert me(friend)["name"] == name
    # As the admin site does before it saves.
    User.objects.get().full_clean()


@pytest.mark.parametrize("name", ["\u0301", "\u093eada", "ada \u0301", "ada\ufe0f", "a\u034fda"])
def test_a_mark_on_nothing_or_an_invisible_one_is_refused(player, name):
    assert problems(submit(player, "/accounts/signup/", username=name, password1=PASSWORD))
    assert not User.objects.exists()
