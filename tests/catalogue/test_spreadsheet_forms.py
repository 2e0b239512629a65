import zipfile
from datetime import date
from io import BytesIO

import pytest

from abilitybench.catalogue.spreadsheets import exporting, reading
from tests.catalogue.sheets import HEADER, ITEMS, ROWS, as_csv, as_xlsx, read, refusal

pytestmark = pytest.mark.django_db
GRID = [HEADER, *ROWS]
LAYOUTS = {
    "plain": GRID,
    "title": [["Week 3, picture quiz"], [], *GRID],
    "blank rows": [HEADER, [], ROWS[0], [""] * 5, ROWS[1], [" "]],
    "other case": [["QUESTION", "Option A", " option b ", "Option C", "Correct answer"], *ROWS],
    "other order": [row[::-1] for row in GRID],
    "key as number": [HEADER, [*ROWS[0][:4], 2], [*ROWS[1][:4], 3]],
    "key as text": [HEADER, [*ROWS[0][:4], "tea; room"], [*ROWS[1][:4], "€5"]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_items_in_every_encoding_and_with_every_separator(layout):
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")
    files = [as_csv(LAYOUTS[layout], encoding, delimiter=mark) for encoding in encodings for mark in ",;\t"]
    assert [read(data) for data in (*files, as_xlsx(LAYOUTS[layout]))] == [ITEMS] * 16


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (["Q", "3", "1", "2", "2"], "Row 4, column “key”: “2” could be an option's text or its place"),
        (["Q", "3", "1", "2", "2.0"], "Row 4, column “key”: “2.0” could be"),
        (["Q", "3.0", "1.0", "2.0", "2"], "Row 4, column “key”: “2” could be"),
        (["Q", "B", "C", "A", "A"], "Write option_a or option_c"),
        (["Q", "x", "y", "z", "D"], "Row 4, column “key”: “D” is none of the options"),
        (["Q", "x", "y", "z", ""], "Row 4, column “key”: the key is missing"),
        (["Q", "x", "", "z", "A"], "Row 4, column “option_b”: the option is empty"),
        (["Q", "Cat", "Dog", "cat", "A"], "Row 4, column “option_c”: it is the same as option A"),
        (["", "x", "y", "z", "A"], "Row 4, column “question”"),
        (["Q", "x", "y", "z", "A", "spilt"], "Row 4, column “F”: “spilt” stands under no heading"),
        (["Q\x1b", "x", "y", "z", "A"], "Row 4, column “question”: the cell holds the invisible character U+001B"),
        (ROWS[0], "Row 4, column “question”: row 2 holds the same item"),
    ],
)
def test_a_bad_or_ambiguous_row_is_named_with_its_column(row, message):
    assert message in refusal(as_csv([*GRID, row]))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "No header row"),
        (as_csv([HEADER]), "no items under it"),
        (as_csv([HEADER[:4], ROWS[0][:4]]), "there is no column “key”"),
        (as_csv([HEADER]) + b'"Q,x,y,z,A\n', "Row 2: a quotation mark is not closed"),
        (as_csv([HEADER, ["Café?", "x", "y", "z", "A"]], "mac-roman"), "Line 2: "),
        (as_csv([HEADER, ["Который?", "x", "y", "z", "A"]], "cp1251"), "another encoding"),
        (
            as_csv([HEADER, ["Café?", "x", "y", "z", "A"]]) + as_csv([["Où?", "x", "y", "z", "A"]], "cp1252"),
            "another encoding",
        ),
        (as_xlsx(GRID)[:900], "not a readable XLSX"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (as_csv([HEADER, *[ROWS[0]] * (reading.ROW_LIMIT + 1)]), "limit of 5000"),
        (b" " * (reading.SIZE_LIMIT + 1), "The limit is 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_trusted_is_refused_with_the_cause(data, message):
    assert message in refusal(data)


def test_a_very_long_cell_is_not_taken_for_an_open_quotation():
    assert read(as_csv([HEADER, ["Q" * 140_000, "x", "y", "z", "A"]]))[0][0] == "Q" * 140_000


def test_numbers_read_as_the_workbook_shows_them():
    data = as_xlsx([HEADER, [0.00001, 2.5, 0.125, 7, "option_a"]], B2="0", C2="0.0%", D2="GENERAL")
    assert read(data) == [("0.00001", ["*3", "12.5%", "7"])]


@pytest.mark.parametrize(
    ("cell", "cause"), [(date(2020, 1, 2), "turned into a date"), ("=1+1", "no saved result"), ("#REF!", "the error")]
)
def test_a_cell_that_the_workbook_mangled_is_named(cell, cause):
    message = refusal(as_xlsx([HEADER, ["Q", "x", cell, "z", "A"]]))
    assert "Row 2, column “option_b”" in message
    assert cause in message


def test_saved_formula_results_and_line_breaks_read_as_excel_writes_them():
    source, out = zipfile.ZipFile(BytesIO(as_xlsx([HEADER, ["a_x000D_\nb", "x", "=1+1", "=Z9", "A"]]))), BytesIO()
    with zipfile.ZipFile(out, "w") as target:
        for name in source.namelist():
            xml = source.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            xml = xml.replace(b"<f>1+1</f><v>", b"<f>1+1</f><v>2").replace(b'<c r="D2"', b'<c r="D2" t="str"')
            target.writestr(name, xml)
    assert read(out.getvalue()) == [("a\nb", ["*x", "2"])]


@pytest.mark.parametrize("write", [exporting.to_csv, exporting.to_xlsx])
def test_the_template_imports_as_it_is(write):
    expected = [("Which of these is a fruit?", ["Carrot", "*Pear", "Onion", "Leek"])]
    assert read(write(exporting.grid_of(exporting.EXAMPLES))) == expected
