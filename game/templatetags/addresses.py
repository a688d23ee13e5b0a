from django import template
from django.http import HttpRequest

from core.api import origin_of

register = template.Library()


@register.filter
def absolute(path: str, request: HttpRequest) -> str:
    """The address under which others reach this path."""
    return origin_of(request) + path
