from tests.support.local_server import racer, results


def test_rivals_see_only_marks_and_more_words_solved_ranks_first(party):
    room = party("Ada", "Ben", edition="quad")
    ada, ben = room.sockets
    assert ada.refusal("configure", settings={"format": "sprint"}) == "room_rules"
    ada.send("add_bot", level="hard")
    first, *rest = room.start(hard=True).split()
    assert (ada.state["grids"], ada.state["game"]["hard"]) == (4, False)
    ada.guess(first, 1)
    row = ben.expect("row", racer=ada.state["you"])
    assert (row["word"], row["marks"].split()[0], len(row["marks"].split())) == (None, "ccccc", 4)
    for number, word in enumerate([*rest, *["walks"] * 6], 1):
        ben.guess(word, number)
    for number, word in enumerate(rest, 2):
        ada.guess(word, number)
    state = results(ada)
    assert (racer(state, "Ada")["rank"], racer(state, "Ben")["status"], racer(state, "Ben")["rank"] in (2, 3)) == (
        1,
        "lost",
        True,
    )
