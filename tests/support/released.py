"""What each release stored. `tests/released/record.py` wrote the files, and tells what is in them."""

import gzip
import json
from functools import cache

from tests.support.servers import DATABASE, ROOT

RELEASES = ["c58d04a", "d1a324b"]
FOLDER = ROOT / "tests" / "released"


@cache
def seen_on(release):
    return json.loads((FOLDER / release / "seen.json").read_text(encoding="utf-8"))


def backup_of(release):
    return (FOLDER / release / "backup.jsonl.gz").read_bytes()


def lay_database(server, release):
    (server.data_dir / DATABASE).write_bytes(gzip.decompress((FOLDER / release / f"{DATABASE}.gz").read_bytes()))
    (server.data_dir / "secret-key").write_text(seen_on(release)["secret_key"])
