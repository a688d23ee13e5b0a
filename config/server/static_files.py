"""Static files under names that hold their hash, so that browsers may keep them for ever."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.templatetags.static import static
from filelock import FileLock
from servestatic.storage import CompressedManifestStaticFilesStorage

# The API page that is not in use, and libraries' source maps.
_UNUSED = ["redoc.*", "*.map"]
_OWN_APPS = ["accounts", "game", "leaderboard"]


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django's rules for `url()` and `@import`, and one for imports in our own scripts, minified or not:
    # searching the libraries' bundles as well adds seconds to a first start.
    _css = CompressedManifestStaticFilesStorage.patterns[0][1][:2]
    _imports = ((r"""(?P<matched>(?P<word>from|import) ?"(?P<url>\.[^"]*\.js)")""", '%(word)s"%(url)s"'),)
    # Windows names the files with backslashes.
    patterns = (("*.css", _css), *zip([rf"{app}[/\]*.js" for app in _OWN_APPS], repeat(_imports)))
    # Each level of imports takes one pass.
    max_post_process_passes = 12
    keep_only_hashed_files = True

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # A page names a dozen files, and the manifest stands still while a process runs.
        self.url = cache(super().url)


@contextmanager
def collected() -> Iterator[None]:
    """Collect into the data folder, so that an installed package needs no build step. It stands still in the block.

    Older files stay: a process of the previous version may share the folder, and open pages still name them.
    """
    stamp = Path(settings.STATIC_ROOT) / "fingerprint"
    with FileLock(settings.DATA_DIR / "static.lock"):
        fingerprint = _fingerprint()
        if not stamp.exists() or stamp.read_text(encoding="ascii") != fingerprint:
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
            stamp.write_text(fingerprint, encoding="ascii")
        # Reads the manifest now, while it is this version's.
        static("game/css/for_every_page.css")
        yield


def _fingerprint() -> str:
    paths = sorted(storage.path(name) for finder in finders.get_finders() for name, storage in finder.list(_UNUSED))
    digest = hashlib.sha256()
    for path in map(Path, paths):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()
