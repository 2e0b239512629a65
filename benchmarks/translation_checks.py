"""Measures the checks on translations: false alarms on Django's catalogs, and the share of planted faults caught."""

import os
from argparse import ArgumentParser
from io import StringIO
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", metavar="CHECK", help="list this check's alarms on Django's catalogs instead")
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(ABILITYBENCH_HOME=home, DATABASE_URL="", DJANGO_SETTINGS_MODULE="abilitybench.settings")
        django.setup()
        call_command("setup", stdout=StringIO())
        # It imports models, which need the settings above.
        from benchmarks import measuring

        for line in measuring.alarms_of(options.show) if options.show else measuring.report(options.seed):
            print(line)


if __name__ == "__main__":
    main()
