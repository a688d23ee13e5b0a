from pathlib import PurePosixPath, PureWindowsPath

import pytest
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.utils import matches_patterns

from config.server.static_files import ModuleStorage


@pytest.mark.parametrize("system_path", [PurePosixPath, PureWindowsPath])
def test_imports_are_rewritten_in_all_our_scripts_and_no_others(system_path):
    scripts = {
        str(system_path(name)): "site-packages" not in storage.path(name)
        for finder in finders.get_finders()
        for name, storage in finder.list([])
        if name.endswith(".js")
    }
    patterns = [pattern for pattern, _ in ModuleStorage.patterns]
    assert {name: matches_patterns(name, patterns) for name in scripts} == scripts
    assert set(scripts.values()) == {True, False}
