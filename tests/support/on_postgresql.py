"""`pytest --postgresql` runs tests on a PostgreSQL that it starts, in place of SQLite.

Django reads its settings once, so a run has one database. pyproject.toml loads this plugin, since a conftest.py would
come after the settings.
"""

import os

import pytest

from benchmarks.services import Postgres, program

# What such a run covers when it is given no paths.
TESTS_OF_PLAY = ["api", "consumers", "postgresql", "services", "test_prepared.py"]


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="Run the given tests, or those of play, on PostgreSQL.")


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
        config.args = [str(config.rootpath / "tests" / "game" / part) for part in TESTS_OF_PLAY]
