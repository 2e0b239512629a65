from django import template
from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString, mark_safe

from abilitybench.translations.placeholders import PLACEHOLDER

register = template.Library()


@register.simple_tag
def say(text: str, **values: str) -> SafeString:
    """Fills in a string's {placeholders}. str.format would let a translation reach into the values."""
    filled = PLACEHOLDER.sub(lambda match: conditional_escape(values.get(match[1], match[0])), escape(text))
    return mark_safe(filled)
