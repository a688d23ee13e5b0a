import asyncio

import pytest
from django.db import connection

from core.direct import DirectStatement, Unanswered

pytestmark = pytest.mark.postgresql

ADD = "INSERT INTO noted VALUES (%s, %s) RETURNING number, pg_backend_pid(), length(note)"


@pytest.fixture
def noted(local_server):
    """Gives the numbers that are committed. A repeated one fails only at its commit."""
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE noted (number int UNIQUE DEFERRABLE INITIALLY DEFERRED, note text)")
        yield lambda: sorted(number for (number,) in cursor.execute("SELECT number FROM noted").fetchall())
        cursor.execute("DROP TABLE noted")


def together(statement, *values):
    return asyncio.gather(*map(statement.run, values), return_exceptions=True)


def test_more_than_the_socket_holds_is_all_committed_and_each_gets_its_own_answer(noted):
    async def send():
        return await together(DirectStatement(ADD), *([number, "č" * 20_000] for number in range(500)))

    answers = asyncio.run(send())
    assert [(int(number), int(length)) for [[number, _, length]] in answers] == [(n, 20_000) for n in range(500)]
    assert noted() == list(range(500))


def test_rows_are_not_given_when_the_commit_fails(noted):
    async def send():
        statement = DirectStatement(ADD)
        return [(await together(statement, [number, None]))[0] for number in (1, 1, 2)]

    first, repeated, later = asyncio.run(send())
    assert (first[0][0], type(repeated), later[0][0]) == (b"1", Unanswered, b"2")
    assert noted() == [1, 2]


def test_one_that_waits_for_a_lock_makes_way_for_those_behind_it(noted, outsider):
    outsider.execute("INSERT INTO noted VALUES (1)")

    async def send():
        return await together(DirectStatement(ADD), [0, None], [1, None], [2, None])

    before, blocked, behind = asyncio.run(send())
    outsider.rollback()
    assert isinstance(blocked, Unanswered)
    assert before[0][1] == behind[0][1]
    assert noted() == [0, 2]


def test_a_lost_connection_is_replaced(noted, outsider):
    async def send():
        statement = DirectStatement(ADD)
        [[_, backend, _]] = await statement.run([1, None])
        outsider.execute("SELECT pg_terminate_backend(%s, 30000)", [int(backend)])
        with pytest.raises(Unanswered):
            await statement.run([2, None])
        await statement.run([3, None])

    asyncio.run(send())
    assert noted() == [1, 3]


def test_a_caller_who_stops_waiting_leaves_its_answer_to_nobody(noted):
    async def send():
        statement = DirectStatement(ADD)
        await statement.run([1, None])
        abandoned = asyncio.create_task(statement.run([2, None]))
        await asyncio.sleep(0)
        abandoned.cancel()
        return await statement.run([3, None])

    assert asyncio.run(send())[0][0] == b"3"
    assert noted() == [1, 2, 3]
