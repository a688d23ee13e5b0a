"""Webster's dictionary of 1913, as GCIDE has it. It only vouches for words that SCOWL proposes."""

import gzip
import re
from pathlib import Path

# As in `Tarse \Tarse\ (t[aum]rs), n.` Every headword has a capital, so only `prop. n.` marks a name.
_HEAD = rb"^([A-Z][a-z]+) \\[^\\\n]+\\(?: \([^)\n]*\))?,? (?:n|v|a|adv|interj)\.(?! *prop)"
# A paragraph ends with its source. GCIDE's own additions are not in the public domain.
_FROM_1913 = rb".*\n(?:.+\n)*? +\[(?:1913 Webster|Webster 1913 Suppl\.)\]"
_ENTRY = re.compile(_HEAD + _FROM_1913, re.MULTILINE)


def read_headwords(path: Path) -> set[str]:
    """Nouns, verbs, adjectives, adverbs and interjections, in lower case."""
    return {word.decode().lower() for word in _ENTRY.findall(gzip.decompress(path.read_bytes()))}
