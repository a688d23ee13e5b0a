"""The two files of a Hunspell dictionary, in the encoding that the first one names."""

import re
from pathlib import Path


def read_dictionary(path: Path) -> tuple[str, str]:
    """The text of its .aff and of its .dic."""
    rules, entries = (path.with_suffix(suffix).read_bytes() for suffix in (".aff", ".dic"))
    [encoding] = re.findall(rb"^SET (\S+)", rules, re.MULTILINE)
    return rules.decode(encoding.decode()), entries.decode(encoding.decode())
