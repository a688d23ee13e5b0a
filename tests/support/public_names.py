"""Lists a release's public functions and classes. Run this file in that release's folder, with it on PYTHONPATH."""

import ast
import inspect
import os
from enum import Enum
from importlib import import_module
from inspect import Parameter
from pathlib import Path

import django

PACKAGES = ["accounts", "config", "game", "leaderboard", "wordlists"]
_PREFIXES = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**", Parameter.KEYWORD_ONLY: ":"}


def parameters(thing):
    """Such as `a b? *rest :c`, where `?` marks an optional one and `:` one that must be named."""
    if inspect.isclass(thing) and not _takes_own_arguments(thing):
        return []
    return [
        _PREFIXES.get(each.kind, "") + each.name + ("" if each.default is each.empty else "?")
        for each in inspect.signature(thing).parameters.values()
    ]


def _takes_own_arguments(cls):
    """Otherwise they are a library's, and change with its version or with Python's."""
    made_here = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    marks = {"__init__", "__new__", "__signature__", "__struct_fields__"}
    is_abstract = issubclass(cls, Enum) or getattr(cls, "_is_protocol", False)
    return not is_abstract and any(marks & vars(base).keys() for base in made_here)


def _defined(root):
    """With those that a package passes on from its modules."""
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*.py")):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                yield module, node.name
            elif path.stem == "__init__" and isinstance(node, ast.ImportFrom) and node.module.startswith(f"{module}."):
                yield from ((module, alias.name) for alias in node.names)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for module, name in _defined(Path.cwd()):
        if not name.startswith("_") and callable(thing := getattr(import_module(module), name)):
            print(f"{module}:{name}", *parameters(thing))
