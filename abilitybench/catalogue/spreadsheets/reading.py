"""Reads a CSV or XLSX file into rows of text under its header, wherever in the file that stands."""

import csv
import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, localcontext
from io import BytesIO, StringIO
from itertools import islice
from typing import Any

from abilitybench.catalogue.spreadsheets.columns import is_header
from abilitybench.errors import Refusal
from references.text_files import decode_text
from tests_app.media_files import MEGABYTE

SIZE_LIMIT = 10 * MEGABYTE
UNPACKED_LIMIT = 100 * MEGABYTE
ROW_LIMIT = 5000
COLUMN_LIMIT = 200
HEADER_WITHIN = 50
NO_HEADER = (
    "No header row was found. One row must name the columns: question, option_a, option_b and so on, and key. "
    "The template shows them."
)


class Unusable(str):
    """In place of a cell's text: why it cannot be trusted."""


@dataclass(frozen=True)
class Sheet:
    header_row: int
    header: list[str]
    # With the number that a spreadsheet program shows beside each.
    rows: list[tuple[int, list[str]]]


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise Refusal(f"The spreadsheet is {size / MEGABYTE:.1f} MB. The limit is {SIZE_LIMIT // MEGABYTE} MB.")


def _sheet(rows: Iterator[list[str]]) -> Sheet | None:
    for number, header in enumerate(islice(rows, HEADER_WITHIN), start=1):
        if is_header(header):
            filled = ((at, row) for at, row in enumerate(rows, number + 1) if any(cell.strip() for cell in row))
            body = list(islice(filled, ROW_LIMIT + 1))
            if len(body) > ROW_LIMIT:
                raise Refusal(f"The spreadsheet has more rows than the limit of {ROW_LIMIT}.")
            return Sheet(number, header, body)
    return None


def _csv_rows(text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    done = 0
    try:
        for row in csv.reader(StringIO(text), delimiter=delimiter, strict=strict, skipinitialspace=True):
            done += 1
            # The export puts an apostrophe before text that a spreadsheet program would run as a formula.
            yield [re.sub(r"^'(?='*[=+\-@])", "", cell) for cell in row]
    except csv.Error:
        raise Refusal(
            f'Row {done + 1}: a quotation mark is not closed, or has text after it. Inside a cell, write "" for ".'
        ) from None


def _read_csv(data: bytes) -> Sheet | None:
    csv.field_size_limit(SIZE_LIMIT)
    text = re.sub(r'\A"?sep=."?\n', "", decode_text(data))
    for delimiter in ",;\t|":
        # Leniently at first, because with the wrong delimiter every quoted cell looks broken.
        if any(map(is_header, islice(_csv_rows(text, delimiter, strict=False), HEADER_WITHIN))):
            return _sheet(_csv_rows(text, delimiter, strict=True))
    return None


def _number_text(value: float, number_format: str) -> str:
    """As the spreadsheet shows it, where that does not depend on the computer's language."""
    shape = re.fullmatch(r"(?i:General)|@|0(?:\.(0+))?(%?)", number_format)
    if shape is None:
        return Unusable(f"is a number in the format “{number_format}”. Format the cell as text, and type it again")
    number = Decimal(f"{value:.15g}")
    if not shape[0].startswith("0"):
        return f"{number:f}"
    with localcontext(rounding=ROUND_HALF_UP):
        return f"{number * (100 if shape[2] else 1):.{len(shape[1] or '')}f}{shape[2]}"


def _cell_text(cell: Any, formula: Any) -> str:
    value = cell.value
    if value is None:
        # A formula whose saved result is empty text has the type "str".
        is_unworked = formula.data_type == "f" and cell.data_type != "str"
        return Unusable("holds a formula with no saved result. Open the file and save it again") if is_unworked else ""
    if cell.data_type == "e":
        return Unusable(f"holds the error {value}")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unusable("was turned into a date or a time. Format the cell as text, and type it again")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, cell.number_format or "General")
    # Excel's spelling of a carriage return, which openpyxl leaves as it is.
    return str(value).replace("_x000D_", "\r")


def _xlsx_rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    # Programs other than Excel often record a wrong size for the sheet.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for cells, twins in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        yield [_cell_text(*pair) for pair in zip(cells[:COLUMN_LIMIT], twins, strict=False)]


def _read_xlsx(data: bytes) -> Sheet | None:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    try:
        if sum(member.file_size for member in zipfile.ZipFile(BytesIO(data)).infolist()) > UNPACKED_LIMIT:
            raise Refusal(f"The spreadsheet unpacks to more than the limit of {UNPACKED_LIMIT // MEGABYTE} MB.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (load_workbook(BytesIO(data), read_only=True, data_only=only) for only in (True, False))
            visible = [tab.title for tab in values.worksheets if tab.sheet_state == "visible"]
            found = {title: sheet for title in visible if (sheet := _sheet(_xlsx_rows(values[title], formulas[title])))}
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets out whatever its zip and XML readers raise.
        raise Refusal("The file is not a readable XLSX workbook. Save it as .xlsx or as CSV.") from error
    filled = {title: sheet for title, sheet in found.items() if sheet.rows} or found
    if len(filled) > 1:
        raise Refusal(f"Several sheets hold items ({', '.join(filled)}). Leave only the one to import.")
    return next(iter(filled.values()), None)


def read_sheet(data: bytes) -> Sheet:
    check_size(len(data))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("The file is an old .xls workbook, or has a password. Save it as .xlsx or as CSV.")
    sheet = _read_xlsx(data) if data.startswith(b"PK\x03\x04") else _read_csv(data)
    if sheet is None:
        raise Refusal(NO_HEADER)
    if not sheet.rows:
        raise Refusal("The spreadsheet has a header, but no items under it.")
    return sheet
