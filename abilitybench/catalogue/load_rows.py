"""Brings a bundle's rows into the database without overwriting anything that was changed there."""

import json

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import IntegrityError, transaction
from django.db.models.deletion import Collector, ProtectedError

from abilitybench.catalogue import tables
from abilitybench.catalogue.bundle import Bundle
from abilitybench.catalogue.merge import Ledger, Report, Verdict, decide
from abilitybench.catalogue.tables import TABLES, Key, Table, Values
from abilitybench.errors import Refusal
from references.fields import column, translated_fields
from tests_app import media_files
from tests_app.contents import digest
from tests_app.models import Task


def _identity(table: Table, key: Key) -> str:
    return f"{table.name}:{json.dumps(key)}"


def _write(table: Table, key: Key, values: Values) -> None:
    row = table.build(key, values, table.find(key))
    # Validating a hundred empty columns a row would take most of the time of `setup`.
    bases = translated_fields(table.model)
    english = [*bases, *map(column, bases)]
    row.full_clean(exclude=[f.name for f in row._meta.fields if hasattr(f, "language") and f.name not in english])
    row.save()


def _take(table: Table, key: Key, values: Values, is_first_load: bool) -> str | None:
    """Writes a row, or says what in the database stands in its way."""
    try:
        with transaction.atomic():
            _write(table, key, values)
    except ObjectDoesNotExist:
        return "it belongs to something that was deleted here"
    except (ValidationError, IntegrityError) as error:
        causes = error.messages if isinstance(error, ValidationError) else [str(error).splitlines()[0]]
        if is_first_load:
            raise Refusal(f"The {table.label(key)} is not valid, and nothing was loaded.", causes) from None
        return " ".join(causes).rstrip(".")
    return None


def _load_table(table: Table, rows: dict[Key, Values], ledger: Ledger, report: Report, is_first_load: bool) -> None:
    local = {key: digest(values) for key, values in table.read().items()}
    for key, values in rows.items():
        identity, shipped = _identity(table, key), digest(values)
        last_shipped = ledger.before.get(identity)
        verdict = decide(shipped, local.get(key), last_shipped)
        if verdict in (Verdict.KEEP_EDIT, Verdict.KEEP_DELETION):
            report.keep(table.label(key), verdict, has_news=shipped != last_shipped)
            continue
        if verdict is Verdict.TAKE:
            if obstacle := _take(table, key, values, is_first_load):
                report.kept.append(f"The {table.label(key)} was not loaded: {obstacle}.")
                continue
            (report.updated if key in local else report.added).append(table.label(key))
        ledger.note(identity, shipped)


def _delete_alone(row: object) -> bool:
    """Deletes a row unless that would take another with it, or another still needs it."""
    collector = Collector(using="default")
    try:
        collector.collect([row])  # type: ignore[list-item]
    except ProtectedError:
        return False
    if sum(map(len, collector.data.values())) + sum(rows.count() for rows in collector.fast_deletes) > 1:
        return False
    collector.delete()
    return True


def _retire(table: Table, rows: dict[Key, Values], ledger: Ledger, report: Report) -> None:
    """Removes what an earlier release shipped and this one does not, if nobody here has touched it."""
    prefix = f"{table.name}:"
    shipped = {_identity(table, key) for key in rows}
    retired = [identity for identity in ledger.before if identity.startswith(prefix) and identity not in shipped]
    local = table.read() if retired else {}
    for identity in retired:
        key = tuple(json.loads(identity.removeprefix(prefix)))
        if key in local and digest(local[key]) == ledger.before[identity] and _delete_alone(table.find(key)):
            report.removed.append(table.label(key))
        elif key in local:
            report.kept.append(f"The {table.label(key)} is no longer shipped, but was changed or is used here.")
        ledger.note(identity, None)


def load_rows(bundle: Bundle, ledger: Ledger, report: Report) -> None:
    for data in bundle.media.values():
        media_files.store(data)
    tasks_before = set(Task.objects.values_list("key", flat=True))
    # In an empty database, a row that cannot be written is the bundle's own fault.
    is_first_load = not tasks_before and not tables.INTERFACE.read()
    for table in TABLES:
        _load_table(table, bundle.rows[table], ledger, report, is_first_load)
    # A test that is no longer shipped stays whole: it may have published banks and links that point to it.
    gone = tasks_before - set(bundle.changed_on)
    for table in reversed(TABLES):
        rows = bundle.rows[table]
        if gone and table in (tables.TASKS, tables.TASK_TEXTS, tables.REFERENCES):
            rows = rows | {key: values for key, values in table.read().items() if key[0] in gone}
        _retire(table, rows, ledger, report)
    for key, changed_on in bundle.changed_on.items():
        tasks = Task.objects.filter(key=key)
        (tasks.filter(changed_on__lt=changed_on) if key in tasks_before else tasks).update(changed_on=changed_on)
