"""Writes the lock's conditions as triggers, and reads them back, in each database's own dialect."""

from typing import Protocol

from django.db.backends.utils import CursorWrapper

PREFIX = "bank_lock_"
MESSAGE = "A published bank is locked. Make a new version instead."


class Dialect(Protocol):
    def definition(self, name: str, table: str, write: str, condition: str) -> str:
        """The text that `installed` gives back for a trigger that is in working order."""

    def create(self, cursor: CursorWrapper, name: str, table: str, write: str, condition: str) -> None: ...

    def installed(self, cursor: CursorWrapper) -> dict[str, str]: ...

    def drop_all(self, cursor: CursorWrapper) -> None: ...


class SQLite:
    def definition(self, name: str, table: str, write: str, condition: str) -> str:
        return (
            f"CREATE TRIGGER {name} BEFORE {write} ON {table} FOR EACH ROW WHEN {condition} "
            f"BEGIN SELECT RAISE(ABORT, '{MESSAGE}'); END"
        )

    def create(self, cursor: CursorWrapper, name: str, table: str, write: str, condition: str) -> None:
        cursor.execute(self.definition(name, table, write, condition))

    def installed(self, cursor: CursorWrapper) -> dict[str, str]:
        cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
        return {name: sql for name, sql in cursor.fetchall() if name.startswith(PREFIX)}

    def drop_all(self, cursor: CursorWrapper) -> None:
        for name in self.installed(cursor):
            cursor.execute(f"DROP TRIGGER {name}")


class PostgreSQL:
    # pg_trigger.tgtype: 1 for each row, 2 before, and a bit for the kind of write.
    TYPES = {"INSERT": 1 + 2 + 4, "DELETE": 1 + 2 + 8, "UPDATE": 1 + 2 + 16, "TRUNCATE": 2 + 32}

    def _body(self, write: str, condition: str) -> str:
        result = {"DELETE": "OLD", "TRUNCATE": "NULL"}.get(write, "NEW")
        return (
            f"BEGIN IF {condition} THEN RAISE EXCEPTION '{MESSAGE}' "
            f"USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN {result}; END"
        )

    def definition(self, name: str, table: str, write: str, condition: str) -> str:
        return f"{table} {self.TYPES[write]}: {self._body(write, condition)}"

    def create(self, cursor: CursorWrapper, name: str, table: str, write: str, condition: str) -> None:
        body = self._body(write, condition)
        each = "STATEMENT" if write == "TRUNCATE" else "ROW"
        cursor.execute(f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $${body}$$")
        cursor.execute(f"CREATE TRIGGER {name} BEFORE {write} ON {table} FOR EACH {each} EXECUTE FUNCTION {name}()")

    def installed(self, cursor: CursorWrapper) -> dict[str, str]:
        cursor.execute(
            "SELECT t.tgname, c.relname || ' ' || t.tgtype || ': ' || p.prosrc FROM pg_trigger t "
            "JOIN pg_proc p ON p.oid = t.tgfoid JOIN pg_class c ON c.oid = t.tgrelid "
            "WHERE t.tgenabled IN ('O', 'A') AND t.tgqual IS NULL AND t.tgattr::text = '' "
            "AND pg_table_is_visible(c.oid)"
        )
        return {name: text for name, text in cursor.fetchall() if name.startswith(PREFIX)}

    def drop_all(self, cursor: CursorWrapper) -> None:
        cursor.execute(
            "SELECT proname FROM pg_proc WHERE starts_with(proname, %s) AND pg_function_is_visible(oid)", [PREFIX]
        )
        for (name,) in cursor.fetchall():
            cursor.execute(f"DROP FUNCTION {name}() CASCADE")


DIALECTS: dict[str, Dialect] = {"sqlite": SQLite(), "postgresql": PostgreSQL()}
