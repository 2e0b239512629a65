from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock

from abilitybench.catalogue.roles import create_roles
from abilitybench.command import database_is_current


@contextmanager
def prepared_database(say: Callable[[str], None]) -> Iterator[None]:
    """Migrated, with its roles, and with no other `setup` or restore under way."""
    with FileLock(settings.HOME / "setup.lock"):
        if not database_is_current():
            say("Migrating the database…")
        # Even with nothing to migrate, this finishes what a killed run left: permissions and the lock.
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        create_roles()
        yield
