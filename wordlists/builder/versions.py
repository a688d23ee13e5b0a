"""The lists come out the same, byte for byte, only from these versions of their sources."""

import importlib.metadata
import subprocess
from collections.abc import Mapping

from wordlists.builder import BuildError
from wordlists.builder.recipes import RECIPES

DEBIAN_PACKAGES = {
    "dict-gcide": "0.48.5+nmu2",
    "scowl": "2020.12.07-2",
    "wordnet-base": "1:3.0-37",
    **{package: version for recipe in RECIPES.values() for package, version in recipe.packages().items()},
}
PYTHON_PACKAGES = {"wordfreq": "3.1.1"}


def installed_versions() -> dict[str, str | None]:
    debian = {name: _debian_version(name) for name in DEBIAN_PACKAGES}
    return debian | {name: _python_version(name) for name in PYTHON_PACKAGES}


def require_pinned_versions(installed: Mapping[str, str | None]) -> None:
    commands = {name: f"apt-get install {name}={pin}" for name, pin in DEBIAN_PACKAGES.items()}
    commands |= {name: f"pip install {name}=={pin}" for name, pin in PYTHON_PACKAGES.items()}
    problems = [
        f"  {name}: need {pin}, found {installed.get(name) or 'none'} ({commands[name]})"
        for name, pin in (DEBIAN_PACKAGES | PYTHON_PACKAGES).items()
        if installed.get(name) != pin
    ]
    if problems:
        raise BuildError(
            "\n".join(
                [
                    "Other versions of the sources would give other lists:",
                    *problems,
                    "The pins are Debian 12's. To move on purpose, edit versions.py or a review/source.toml.",
                ]
            )
        )


def _debian_version(name: str) -> str | None:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Version}", name]
    try:
        output = subprocess.run(query, capture_output=True, text=True, check=False).stdout
    except FileNotFoundError:
        return None
    status, _, version = output.partition(" ")
    return version if status == "installed" else None


def _python_version(name: str) -> str | None:
    try:
        return importlib.metadata.version(name)
    except importlib.metadata.PackageNotFoundError:
        return None
