import os
import subprocess
import sys

from tests.support.servers import ROOT


def test_the_tests_of_play_pass_on_postgresql_too(postgres):
    parts = ["api", "consumers", "postgresql", "services/test_joining.py", "test_prepared.py"]
    tests = [f"tests/game/{part}" for part in parts]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--reuse-db", "-p", "no:cacheprovider", "-m", "not slow", *tests],
        cwd=ROOT,
        env=environment | {"TEST_DATABASE_URL": postgres.new_database()},
        capture_output=True,
        text=True,
        check=False,
        timeout=600,
    )
    assert run.returncode == 0, run.stdout
