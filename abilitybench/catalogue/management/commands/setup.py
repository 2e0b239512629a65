from typing import Any

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock

from abilitybench.catalogue.loader import load
from abilitybench.catalogue.reader import read_bundle
from abilitybench.catalogue.roles import create_roles
from abilitybench.command import PlainCommand, database_is_current


class Command(PlainCommand):
    help = "Migrates the database, loads the shipped content and translations, and creates the roles."
    needs_database = False

    def handle(self, *args: Any, **options: Any) -> None:
        bundle = read_bundle(settings.SHIPPED_CONTENT, settings.SHIPPED_LOCALE)
        with FileLock(settings.HOME / "setup.lock"):
            if not database_is_current():
                self.stdout.write("Migrating the database…")
            # Even with nothing to migrate, this finishes what a killed run left: permissions and the lock.
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
            report = load(bundle, shipped=True)
            create_roles()
        self.stdout.write("\n".join(report.lines()))
