"""One small spreadsheet of items, and ways to write and read it."""

import csv
from io import BytesIO, StringIO

import pytest
from django.core.exceptions import ValidationError
from openpyxl import Workbook

from abilitybench.catalogue.spreadsheets.importing import plan_import
from abilitybench.errors import Refusal

HEADER = ["question", "option_a", "option_b", "option_c", "key"]
ROWS = [["Which is a café, really?", "Crème", "Tea; room", "“Naïve”", "B"], ['Say "hi"\ntwice', "Yes", "No", "€5", "C"]]
ITEMS = [
    ("Which is a café, really?", ["Crème", "*Tea; room", "“Naïve”"]),
    ('Say "hi"\ntwice', ["Yes", "No", "*€5"]),
]


def as_csv(rows, encoding="utf-8", **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows, **number_formats):
    book, out = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    for cell, number_format in number_formats.items():
        book.active[cell].number_format = number_format
    book.save(out)
    return out.getvalue()


def faces(items):
    return [(item.prompt, ["*" * option.is_correct + option.text for option in item.options]) for item in items]


def read(data):
    return faces(plan_import(data, "choice", [], lambda name: None).items)


def refusal(data):
    with pytest.raises((Refusal, ValidationError)) as caught:
        read(data)
    return str(caught.value)
