"""Names a sheet's cells by their columns, and collects faults by row and column."""

import re
from dataclasses import dataclass, field

from abilitybench.catalogue.spreadsheets.columns import LETTERS, column_named, meant_as
from abilitybench.catalogue.spreadsheets.reading import Sheet, Unusable
from abilitybench.translations.store import tidy

CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + LETTERS[index % 26].upper()


@dataclass
class Table:
    # By column: the heading as the editor wrote it.
    headings: dict[str, str] = field(default_factory=dict)
    rows: list["Row"] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


@dataclass
class Row:
    table: Table
    number: int
    cells: dict[str, str] = field(default_factory=dict)
    is_bad: bool = False

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fault(self, column: str, message: str) -> None:
        self.is_bad = True
        self.table.faults.append(f"Row {self.number}, column “{self.table.headings.get(column, column)}”: {message}.")


def _columns(sheet: Sheet, table: Table) -> list[str | None]:
    columns = []
    for index, heading in enumerate(map(str.strip, sheet.header)):
        name = column_named(heading)
        place = f"Row {sheet.header_row}, column {_letter(index)}"
        if name in table.headings:
            table.faults.append(f"{place}: “{heading}” means the same as “{table.headings[name]}”. Keep one of them.")
        elif name:
            table.headings[name] = heading
        elif heading and (guess := meant_as(heading)):
            table.faults.append(f"{place}: “{heading}” is not a known heading. Is it meant to be “{guess}”?")
        elif heading:
            table.ignored.append(heading)
        columns.append(name)
    return columns


def read_table(sheet: Sheet) -> Table:
    table = Table()
    columns = _columns(sheet, table)
    for number, cells in [] if table.faults else sheet.rows:
        if [column_named(cell) for cell in cells] == columns:
            continue  # The header again, where two files were joined.
        row = Row(table, number)
        for index, cell in enumerate(cells):
            name = columns[index] if index < len(columns) else None
            if name and isinstance(cell, Unusable):
                row.fault(name, f"the cell {cell}")
            elif name and (control := CONTROL.search(cell)):
                row.fault(name, f"the cell holds the invisible character U+{ord(control[0]):04X}. Type it again")
            elif name:
                row.cells[name] = tidy(cell)
            # A first column with no heading is the row numbers that statistics programs write.
            elif cell.strip() and index > 0 and not (index < len(columns) and sheet.header[index].strip()):
                row.fault(
                    _letter(index),
                    f"“{cell[:40]}” stands under no heading. A cell that holds the separator needs quotes",
                )
                break
        table.rows.append(row)
    return table
