"""The checks of `make lint` refuse what the oldest supported browsers lack, and only that."""

import json
import re
import subprocess

import pytest

from tests.support.servers import ROOT
from tests.support.services import program

pytestmark = pytest.mark.slow

STYLES = {
    "a { color: light-dark(#fff, #000); }": False,
    "a { --ink: light-dark(#fff, #000); }": False,
    "a { color: color-mix(in srgb, red, blue); }": False,
    "a { color: rgb(from red r g b); }": False,
    "a { grid-template-columns: subgrid; }": False,
    "a { justify-content: safe center; }": False,
    'a { content: "x" / ""; }': False,
    "a { mask: none; }": False,
    "a { field-sizing: content; }": False,
    "a { b { color: red; } }": False,
    "a:has(b) { color: red; }": False,
    "a:popover-open { color: red; }": False,
    "@starting-style { a { color: red; } }": False,
    'a { content: "x"; content: "x" / ""; }': True,
    "a { -webkit-mask: none; mask: none; }": True,
    "@media (width < 30rem) { a { height: min(1dvh, 1cqh); text-wrap: balance; } }": True,
}
SCRIPTS = {
    "document.body.togglePopover();": False,
    'document.querySelector("a")?.checkVisibility();': False,
    'document.body.ariaLabel = "";': False,
    "document.body.inert = true;": False,
    "[1].toSorted();": False,
    "AbortSignal.any([]);": False,
    'URL.canParse("");': False,
    "new Intl.Segmenter();": False,
    "requestIdleCallback(() => {});": False,
    'document.querySelector("a:has(b)");': False,
    'document.body.setAttribute("popover", "");': False,
    "[1].findLast(Boolean);": True,
    "AbortSignal.timeout(1);": True,
    '({ role: "racer" }).role;': True,
}


def lint(tool, lines, *arguments):
    """The tool's report on a file of these lines."""
    script = ROOT / "node_modules/.bin" / tool
    command = [program("node"), program(str(script)), *arguments]
    done = subprocess.run(command, input="\n".join(lines), cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode, done.stdout
    return json.loads(done.stdout or done.stderr[done.stderr.index("[{") :])[0]


def allowed(lines, problems):
    refused = {problem["line"] for problem in problems}
    return {line: number not in refused for number, line in enumerate(lines, 1)}


def test_styles():
    report = lint("stylelint", STYLES, "--formatter=json", "--stdin-filename=game/static/new.css")
    assert allowed(STYLES, report["warnings"]) == STYLES


def test_scripts():
    report = lint("eslint", SCRIPTS, "--format=json", "--stdin", "--stdin-filename=game/static/new.js")
    assert allowed(SCRIPTS, report["messages"]) == SCRIPTS


def test_templates_which_no_linter_reads():
    too_new = re.compile(r"light-dark\(|color-mix\(|:has\(|<[^<>]*\s(popover\w*|inert|closedby|commandfor)\b")
    assert too_new.search('<div id="toast" popover="manual">')
    templates = (ROOT / "templates").rglob("*.html")
    assert [path.name for path in templates if too_new.search(path.read_text())] == []
