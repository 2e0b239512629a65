"""django-stubs cannot see through the managers that modeltranslation patches, so mypy goes without them."""

from abilitybench.settings import *  # noqa: F403

MODELTRANSLATION_ENABLE_REGISTRATIONS = False
