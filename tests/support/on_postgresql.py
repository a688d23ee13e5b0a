"""`pytest --postgresql` runs tests on a PostgreSQL that it starts, in place of SQLite.

Django reads its settings once, so a run has one database. pyproject.toml loads this plugin, since a conftest.py would
come after the settings.
"""

import os
from contextlib import suppress

import pytest

from benchmarks.services import Postgres, program

# What such a run covers when it is given no paths. Guesses, joins and prepared statements differ on SQLite.
_ON_BOTH = ["core", "game/guesses", "game/rooms/test_joining.py", "game/matches/test_services.py"]
_OF_PLAY = [
    *(f"game/{each}" for each in ("bots", "data", "duels", "matches", "packs", "play", "puzzles", "realtime")),
    *("game/rooms", "game/rounds"),
]


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="Run the given tests, or those of play, on PostgreSQL.")
    parser.addoption("--rest", action="store_true", help="Leave out what `--postgresql` covers, if it can run here.")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    # xdist's workers inherit the address, and each makes a database there.
    if not early_config.known_args_namespace.postgresql or os.environ.get("TEST_DATABASE_URL"):
        return
    try:
        service = Postgres(program)
    except FileNotFoundError as error:
        if os.environ.get("CI"):
            raise pytest.UsageError(error) from None
        print(f"Skipped the run on PostgreSQL: {error}")
        raise SystemExit(0) from None
    early_config.add_cleanup(service.remove)
    service.start()
    os.environ["TEST_DATABASE_URL"] = service.new_database()


def pytest_configure(config):
    if not config.option.postgresql:
        return
    # The database goes with its server. Dropping it first would wait for the application's threads to let go.
    config.option.reuse_db = True
    if config.args_source is not config.ArgsSource.ARGS:
        config.args = [str(config.rootpath / "tests" / part) for part in ["core", "game/guesses", *_OF_PLAY]]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    def is_in(item, parts):
        return any(item.path.is_relative_to(config.rootpath / "tests" / part) for part in parts)

    def is_covered(item):
        return is_in(item, _OF_PLAY) and not is_in(item, _ON_BOTH) and not item.get_closest_marker("slow")

    if not config.option.postgresql:
        items[:] = [item for item in items if not item.get_closest_marker("postgresql")]
    if config.option.rest:
        with suppress(FileNotFoundError):
            program("initdb")
            items[:] = [item for item in items if not is_covered(item)]
