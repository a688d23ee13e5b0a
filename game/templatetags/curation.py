from typing import Any

from django import template

from game.curation.queries import reported_words, stocks
from game.curation.summaries import long_date

register = template.Library()
register.filter(long_date)


@register.inclusion_tag("admin/game/low_lists.html")
def low_lists() -> dict[str, Any]:
    return {"low": [stock for stock in stocks() if stock.low]}


@register.simple_tag
def reported_word_count() -> int:
    return reported_words().count()
