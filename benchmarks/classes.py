"""What a teacher's page of pupils by assignments costs."""

from statistics import fmean

import msgspec

from benchmarks.http_costs import cost_of
from benchmarks.solo import Solo, reading, succeeded
from benchmarks.trials import Trial

SMALL, LARGE, READS = (10, 4), (100, 40), 20


def figure(pupils: int, assignments: int) -> str:
    return f"ms for a class of {pupils} with {assignments} assignments"


async def classes(trial: Trial) -> None:
    """CPU for the page of a small class and of the largest."""
    with trial.server() as server:
        teacher, paths = Solo(server), {}
        await teacher.request("PATCH", "/api/me", b'{"name": "Teacher"}', "Content-Type: application/json")
        for size in (SMALL, LARGE):
            group = msgspec.json.decode(succeeded(await teacher.post("/api/groups", name="Class", is_class=True)).body)
            server.seed("classes", group["id"], *size)
            paths[size] = f"/groups/{group['id']}/homework/"
        _warming_up, *turns = [
            {size: await cost_of(server, [teacher] * READS, reading(path)) for size, path in paths.items()}
            for _ in range(1 + trial.options.turns)
        ]
        teacher.close()
    for size in paths:
        trial.note(figure(*size), fmean(turn[size] for turn in turns))
