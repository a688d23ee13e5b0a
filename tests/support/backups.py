"""`backup` and `restore`, through pipes."""

import gzip
import json
import subprocess

from tests.support.servers import WORDRACE


def backed_up(server):
    result = subprocess.run([WORDRACE, "backup", "-"], env=server.environment, capture_output=True, check=True)
    return result.stdout


def rows(backup):
    """But for the heartbeat, which moves."""
    lines = [line for line in gzip.decompress(backup).splitlines() if b'"game.process"' not in line]
    return {json.dumps(json.loads(line), sort_keys=True) for line in lines}


def restore(server, backup, *options):
    command = [WORDRACE, "restore", "-", *options]
    return subprocess.run(command, env=server.environment, input=backup, capture_output=True, check=False)
