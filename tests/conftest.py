import gc

import pytest
from django.core.cache import caches
from django.utils import translation
from hypothesis import HealthCheck, settings

from core import limits

pytest_plugins = ["tests.support.fixtures", "tests.support.local_server"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# At the usual threshold, collecting is a tenth of the run.
gc.set_threshold(50_000)

SLOW_FIXTURES = {"start_server", "server", "postgres", "redis", "browser"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _fresh_limits():
    for cache in caches.all():
        cache.clear()
    limits._window.cache_clear()


@pytest.fixture(autouse=True)
def _default_language():
    """A request leaves its language active in the thread that made it."""
    translation.deactivate()
