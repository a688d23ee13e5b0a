def is_counting_down(starts_at: float, countdown: float, now: float, last_guess: float) -> bool:
    """In Unix time. A moment before the countdown began, or before a guess made since, is a clock that was set back."""
    return starts_at - countdown <= now < starts_at and last_guess < round(starts_at, 3)
