from game.rules.clocks import clock_readings


def test_the_clock_runs_at_its_true_pace():
    assert clock_readings(100, [104, 110.5, 300]) == [4, 10.5, 200]


def test_a_night_away_counts_as_five_minutes():
    assert clock_readings(0, [10, 86400, 86407]) == [10, 310, 317]


def test_the_clock_never_runs_backwards():
    assert clock_readings(50, [48, 53]) == [0, 5]
