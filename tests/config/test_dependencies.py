import re
import tomllib

import pytest

from tests.support.servers import ROOT


@pytest.mark.parametrize("library", ["daphne", "django-allauth", "psycopg", "servestatic", "uvicorn", "websockets"])
def test_a_library_whose_insides_we_use_has_an_upper_bound(library):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert any(re.fullmatch(rf"{library}(\[\w+\])?>=[\d.]+,<[\d.]+", each) for each in dependencies)
