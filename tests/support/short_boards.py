from leaderboard.boards import queries


def shorten_boards(monkeypatch, lines):
    """So that a few players fill a public board. A prepared statement would keep its length, so the ORM runs."""
    monkeypatch.setattr(queries, "TOP", lines)
    monkeypatch.setattr(queries, "_top_of_day", queries._top_of_day.__wrapped__)
