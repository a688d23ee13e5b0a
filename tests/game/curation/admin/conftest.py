import pytest

from tests.support.curating import Curator


@pytest.fixture
def curator(db):
    return Curator()
