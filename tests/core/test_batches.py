import asyncio

from core.batches import Batches
from core.refusals import Refusal, unavailable


def ask_together(work, requests, cancelled=(), **options):
    """Gives the outcomes, and the batches that `work` was given."""
    given = []

    def recorded(batch):
        given.append(batch)
        return work(batch)

    async def ask():
        batches = Batches(recorded, most=4, **options)
        answers = [batches.ask(request) for request in requests]
        for place in cancelled:
            answers[place].cancel()
        return await asyncio.gather(*answers, return_exceptions=True)

    return asyncio.run(ask()), given


def doubled(batch):
    return [2 * number for number in batch]


def test_a_crowd_is_served_in_order_a_batch_at_a_time():
    assert ask_together(doubled, range(6)) == ([0, 2, 4, 6, 8, 10], [[0, 1, 2, 3], [4, 5]])


def test_a_group_moves_up_to_its_oldest_request_and_each_gets_its_own_answer():
    outcomes, given = ask_together(doubled, [30, 10, 20, 31, 11, 21, 32], group=lambda number: number // 10)
    assert given == [[30, 31, 32, 10], [11, 20, 21]]
    assert outcomes == [60, 20, 40, 62, 22, 42, 64]


def test_a_refusal_goes_to_its_own_request_alone():
    no = Refusal("full", "No")
    outcomes, _ = ask_together(lambda batch: [no if number == 1 else number for number in batch], range(3))
    assert outcomes == [0, no, 2]


def test_a_request_that_breaks_its_batch_fails_alone():
    outcomes, _ = ask_together(lambda batch: [6 // number for number in batch], [1, 2, 0, 3, 6])
    assert isinstance(outcomes.pop(2), ZeroDivisionError)
    assert outcomes == [6, 3, 2, 1]


def test_an_outage_refuses_the_whole_batch_at_the_first_try():
    def away(batch):
        raise unavailable()

    outcomes, given = ask_together(away, range(4))
    assert ([outcome.code for outcome in outcomes], len(given)) == (["unavailable"] * 4, 1)


def test_nothing_is_done_for_someone_who_has_stopped_waiting():
    outcomes, given = ask_together(doubled, range(6), cancelled=[0, 1, 2, 3, 4])
    assert (outcomes[5], given) == (10, [[5]])
