import pytest

from leaderboard.models import Group
from tests.support.boards import Person


@pytest.fixture
def teacher(clock):
    return Person("Ms Lee", registered=True, zone="Europe/Prague")


@pytest.fixture
def group(teacher):
    return Group.objects.get(id=teacher.ok(teacher.post("/api/groups", name="7B", is_class=True))["id"])


@pytest.fixture
def sam(group):
    return Person("Sam").join(group)


@pytest.fixture
def tia(group):
    return Person("Tia").join(group)
