"""Wordrace as its users install it: away from the source, with the locked dependencies and no others."""

import re
import subprocess
import sys
import sysconfig
import venv
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from urllib.parse import urljoin

from django.conf import settings

from game.rules.editions import EDITIONS
from tests.support.servers import ROOT
from wordlists.languages import languages

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def install(source, folder):
    """Build a wheel from a folder or a git URL, and install it. Gives the `wordrace` command and site-packages."""
    offline = ["--no-index", "--no-deps", "--no-cache-dir"]
    subprocess.run([*PIP, "wheel", *offline, "--no-build-isolation", "--wheel-dir", folder, source], check=True)
    venv.create(folder / "venv", symlinks=True)
    target = ["--python", folder / "venv/bin/python"]
    subprocess.run([*PIP, *target, "install", *offline, *folder.glob("*.whl")], check=True, env={})
    packages = next(folder.glob("venv/lib/*/site-packages"))
    for name in _locked_files() - {"..", "__pycache__"}:
        (packages / name).symlink_to(Path(sysconfig.get_path("purelib")) / name)
    return folder / "venv/bin/wordrace", packages


def _locked_files():
    names = set()
    for requirement in re.findall(r"^[\w.-]+", (ROOT / "requirements.txt").read_text(), re.MULTILINE):
        with suppress(metadata.PackageNotFoundError):  # For another platform.
            names |= {path.parts[0] for path in metadata.files(requirement)}
    return names


def check_whole_game(player, answer_of):
    """Pages in each language, all the files that they load, and a win on each word list."""
    wanted, fetched = set(), set()
    for code, _ in settings.LANGUAGES:
        for path in ["/", "/unlimited/", "/race/", "/leaderboard/"]:
            page = player.http.get(path, headers={"Accept-Language": code}).raise_for_status()
            assert f'<html lang="{code}"' in page.text
            assert ("Skip to the content" in page.text) == (code == "en")
            wanted |= set(re.findall(r'"(/(?:static|catalogue)/[^"]+)"', page.text))
    while wanted:
        fetched.add(path := wanted.pop())
        imports = re.findall(r'from ?"(\.[^"]+)"', player.http.get(path).raise_for_status().text)
        wanted |= {urljoin(path, each) for each in imports} - fetched
    assert any("solo/page" in path for path in fetched)
    for edition, language in [*((slug, "en") for slug in EDITIONS), *(("daily-word", code) for code in languages())]:
        game = player.open(edition=edition, language=language)
        assert player.play(game, *answer_of(game["puzzle"]).split())["status"] == "won"
