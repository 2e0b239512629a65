"""Prints how much longer an import takes with ten times the entries. Linear growth gives 10 or less.

Run as: python -m benchmarks.po_import
"""

import os
import sys
import tempfile
import time
from io import StringIO
from pathlib import Path

import django
import polib
from django.core.management import call_command
from django.db import transaction

SMALL = 200
OPTIONS = 4
ROUNDS = 2
# Leaves room for a busy machine. Quadratic growth would come near 100.
LIMIT = 15


def _add_test(items: int) -> None:
    from tests_app import banks
    from tests_app.contents import ItemContent, OptionContent
    from tests_app.models import Bank, Task

    def item(number: int) -> ItemContent:
        options = (OptionContent(f"o{n}", f"Answer {n} to question {number}", n == 0) for n in range(OPTIONS))
        return ItemContent(key=f"i{number}", prompt=f"Question {number}?", options=tuple(options))

    task = Task.objects.create(key="long", slug="long", engine="choice")
    banks.add_items(Bank.objects.create(task=task, version=1), [item(number) for number in range(items)])


def _translated_file(folder: Path) -> Path:
    call_command("po_export", out=folder, language=["fr"], task=["long"], no_context=True, stdout=StringIO())
    catalog = polib.pofile(str(folder / "fr/LC_MESSAGES/content.po"))
    catalog[:] = [entry for entry in catalog if "/item/" in (entry.msgctxt or "")]
    for entry in catalog:
        entry.msgstr = entry.msgid.replace("Answer", "Réponse").replace(" to ", " à la ").replace("Question", "Énoncé")
    catalog.save(str(folder / "fr.po"))
    return folder / "fr.po"


def _seconds(file: Path, entries: int) -> float:
    output = StringIO()
    with transaction.atomic():
        start = time.process_time()
        call_command("po_import", file, stdout=output)
        seconds = time.process_time() - start
        transaction.set_rollback(True)
    if f"Added: {entries}\n" not in output.getvalue():
        sys.exit(f"The import did not add {entries} entries:\n{output.getvalue()}")
    return seconds


def measure(items: int, folder: Path) -> float:
    """The site grows with the file, so that work done for each entry over all strings shows too."""
    entries = items * (OPTIONS + 1)
    with transaction.atomic():
        _add_test(items)
        file = _translated_file(folder / str(items))
        seconds = min(_seconds(file, entries) for _ in range(ROUNDS))
        transaction.set_rollback(True)
    print(f"{entries} entries: {seconds:.2f} s of processor time")
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ABILITYBENCH_HOME=home, DATABASE_URL="", DJANGO_SETTINGS_MODULE="abilitybench.settings")
        django.setup()
        call_command("setup", stdout=StringIO())
        small, large = measure(SMALL, Path(home)), measure(10 * SMALL, Path(home))
    print(f"Import time at 10 times the entries: {large / small:.1f} times")
    if large / small > LIMIT:
        sys.exit(f"That is over the limit of {LIMIT}.")


if __name__ == "__main__":
    main()
