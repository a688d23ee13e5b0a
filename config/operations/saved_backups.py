"""The backups that the server saves by itself: one a day, and one before each upgrade."""

import asyncio
import logging
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from subprocess import DEVNULL, PIPE

import psutil
from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone
from filelock import FileLock, Timeout

from config.operations.backups import DRAFT_SUFFIX, save_backup
from config.operations.schema import StoredSchema

DAILY, BEFORE_UPGRADE = "daily", "before-upgrade"
UPGRADES_KEPT_FOR = timedelta(days=30)
_DAY = timedelta(days=1)
_LOWEST_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)

logger = logging.getLogger(__name__)


def folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def saved(kind: str = "*") -> list[tuple[datetime, Path]]:
    """Return the files with the times in their names, oldest first. Files that the host put there are left out."""
    found = []
    for path in folder().glob(f"{kind}-*.jsonl.gz"):
        with suppress(ValueError):
            made_at = datetime.strptime(path.name.removesuffix(".jsonl.gz")[-18:], "%Y-%m-%dT%H%M%S%z")
            found.append((made_at, path))
    return sorted(found)


def save_before_upgrade(schema: StoredSchema) -> None:
    if not (schema.has_wordrace and schema.missing):
        return
    # With the count in its name, a start that fails again and again does not fill the disk.
    kind = f"{BEFORE_UPGRADE}-{len(schema.applied)}"
    earlier_tries = [path for made_at, path in saved(kind) if timezone.now() - made_at < _DAY]
    try:
        save_backup(new := _new_path(kind), schema)
    except OSError as error:
        raise CommandError(
            f"Cannot save a backup in {folder()} ({error.strerror}), so the database was not upgraded."
        ) from error
    for path in earlier_tries[1:]:
        if path != new:
            path.unlink()


async def save_daily_if_due() -> bool:
    """Return False if it failed. Of the processes that share a data folder, one saves it."""
    with suppress(Timeout), FileLock(settings.DATA_DIR / "backups.lock", timeout=0):
        if is_daily_due() and not await _save_in_another_process():
            return False
        _remove_old()
    return True


def is_daily_due(grace: timedelta = timedelta(0)) -> bool:
    """A file from the future, saved while the clock was wrong, does not count."""
    now = timezone.now()
    return bool(settings.KEEP_BACKUPS) and not any(now - _DAY - grace < at <= now for at, _ in saved(DAILY))


async def _save_in_another_process() -> bool:
    """A thread would share the interpreter with every guess."""
    command = [sys.executable, "-m", "config", "backup", str(_new_path(DAILY))]
    child = await asyncio.create_subprocess_exec(*command, cwd=settings.BASE_DIR, stdout=DEVNULL, stderr=PIPE)
    try:
        with suppress(psutil.Error):
            psutil.Process(child.pid).nice(_LOWEST_PRIORITY)
        _, complaint = await child.communicate()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        last_line = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        logger.error("Today's backup failed, and will be tried again in an hour. %s", last_line)
    return not child.returncode


def _remove_old() -> None:
    now = timezone.now()
    old = [path for _, path in saved(DAILY)[: -settings.KEEP_BACKUPS]]
    old += [path for made_at, path in saved(BEFORE_UPGRADE) if now - made_at > UPGRADES_KEPT_FOR]
    # A process that is killed leaves its draft behind.
    old += [path for path in folder().glob(f"*{DRAFT_SUFFIX}") if now.timestamp() - path.stat().st_mtime > 24 * 3600]
    for path in old:
        path.unlink(missing_ok=True)


def _new_path(kind: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    return folder() / f"{kind}-{datetime.now(UTC):%Y-%m-%dT%H%M%SZ}.jsonl.gz"
