from typing import Any

from django import template

register = template.Library()

# The chart's edges are multiples of this, so that a small change looks small.
_STEP = 50


@register.inclusion_tag("leaderboard/parts/rating_chart.html")
def rating_chart(ratings: list[int]) -> dict[str, Any]:
    """Two ratings or more, in a box of 100 by 100 that the page stretches."""
    low, high = (min(ratings) - 1) // _STEP * _STEP, (max(ratings) // _STEP + 1) * _STEP
    heights = [f"{100 * (high - rating) / (high - low):.1f}" for rating in ratings]
    points = " ".join(f"{100 * place / (len(ratings) - 1):.1f},{height}" for place, height in enumerate(heights))
    return {
        "points": points,
        "last_height": heights[-1],
        "scale": [high, (high + low) // 2, low],
        "matches": len(ratings) - 1,
        "first": ratings[0],
        "last": ratings[-1],
        "best": max(ratings),
    }
