"""The `abilitybench` command, which is also what manage.py runs."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "abilitybench.settings")
    try:
        # Left to itself, Django reports broken settings as an unknown command.
        django.setup()
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Error in the settings: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
