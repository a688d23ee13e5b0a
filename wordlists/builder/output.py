"""Brings a language's folder in line with freshly built files."""

from collections.abc import Mapping
from pathlib import Path

_LIST_PATTERNS = ("guesses-*.txt", "answers-*.txt", "spellings-*.txt", "rude-twins.txt")


def stale_files(folder: Path, files: Mapping[str, str]) -> list[Path]:
    """Files that are missing or differ, and lists that the build no longer makes."""
    present = {path.name for pattern in _LIST_PATTERNS for path in folder.glob(pattern)}
    return [
        path
        for path in sorted(folder / name for name in present | set(files))
        if path.name not in files or not path.exists() or path.read_bytes() != files[path.name].encode()
    ]


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for path in stale_files(folder, files):
        if path.name in files:
            path.write_bytes(files[path.name].encode())
        else:
            path.unlink()
