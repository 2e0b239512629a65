"""A lecturer with no shell builds, sources, publishes and corrects a picture test."""

import re
import zipfile

from playwright.sync_api import expect

from tests.support.admin import DESKTOP, PASSWORD, Staff, running
from tests.support.host import hosting
from tests.support.visitor import Visitor

COPY = {
    "Summary": "How well you count dots at a glance.",
    "Instructions": "Count the dots in each picture, and choose the number.",
    "What the score is": "Your score is the number of pictures that you counted right. Studies show that "
    "counting is easy.",
    "What can make a result worse": "- A small screen.\n- Hurrying.",
    "Limits": "This cannot diagnose dyscalculia.",
    "What it measures": "Counting small sets.",
    "Procedure": "Ten pictures in a fixed order.",
    "Scoring": "One point for each right answer.",
    "Valid-run rules": "Every question must be answered.",
    "Differences from the classic task": "There is no time limit.",
    "Limitations": "Ten items give a coarse score.",
}
# Made up for this test, and never published anywhere.
BIBTEX = "@article{x, author={Example, Ann and Sample, Bo}, year=2001, title={Counting dots}, journal={Test Data}}"


def write_spreadsheet(folder):
    """As Excel saves it in Germany, with the key of the third item wrong."""
    rows, pictures = ["Dot counting;;;;;;;", "", "Question;Picture;Alt;Option A;Option B;Option C;Option D;Key"], []
    for count in range(1, 11):
        dots = "".join(f'<circle cx="{25 + 25 * (n % 5)}" cy="{35 + 30 * (n // 5)}" r="9"/>' for n in range(count))
        pictures.append(folder / f"dots-{count}.svg")
        pictures[-1].write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 100"><rect width="150" height="100" '
            f'fill="#f6f3ec"/><g fill="#14625d">{dots}</g></svg>'
        )
        options = ";".join(f"{count + extra} dots" for extra in range(4))
        rows.append(f"How many dots – roughly?;dots-{count}.svg;Some dots;{options};{'B' if count == 3 else 'A'}")
    (folder / "items.csv").write_bytes("\r\n".join(rows).encode("cp1252"))
    return folder / "items.csv", pictures


def add_an_editor(administrator):
    administrator.page.goto(f"{administrator.url}auth/user/add/")
    administrator.fill({"Username": "lecturer", "Password": PASSWORD, "Password confirmation": PASSWORD})
    administrator.field("Editors").check()
    administrator.look("00-person")
    administrator.press("Save")
    administrator.sees("was added successfully")


def create_from_a_spreadsheet(editor, folder):
    editor.press("New test")
    editor.field("Title").press_sequentially("Dot counting")
    editor.field("Kind of test").select_option("choice")
    editor.press("Save")
    editor.look("02-new-test")
    editor.press("Edit the items")
    editor.press("Import a spreadsheet")
    spreadsheet, pictures = write_spreadsheet(folder)
    editor.field("Spreadsheet").set_input_files(spreadsheet)
    editor.field("Its pictures and videos").set_input_files(pictures)
    editor.fill({"Their origin and rights": "Drawn by me for this site."})
    editor.look("03-import")
    editor.press("Preview")
    editor.sees("Items: 10 added. New files: 10. Nothing is saved yet.")
    editor.look("04-import-preview")
    editor.press("Save these items")
    expect(editor.page.locator(".items > li img")).to_have_count(10)


def add_a_source_and_a_figure(editor):
    editor.press("Sources")
    editor.press("Import a bibliography")
    editor.fill({"Or paste entries": BIBTEX})
    editor.press("Import")
    editor.sees("Example, A., & Sample, B. (2001). Counting dots.")
    editor.page.goto(f"{editor.url}references/figure/add/")
    editor.field("What it is").press_sequentially("Middle half of scores")
    editor.fill({"Range from": "7", "Range to": "9", "Unit": "right answers"})
    editor.press("Save")
    editor.sees("A figure needs a source, or else a stated basis.")
    editor.look("05-figure")
    editor.field("Source").select_option(label="Example & Sample (2001): Counting dots")
    editor.fill({"Who was measured": "40 students", "How it was collected": "On paper, with other pictures"})
    editor.press("Save")
    editor.sees("was added successfully")


def write_the_copy(editor):
    editor.press("Tests")
    editor.press("Dot counting")
    editor.fill(COPY)
    editor.page.locator("#id_figures_correct").get_by_label("Middle half of scores").check()
    editor.press("Save")
    editor.sees("Saved.")
    editor.look("06-test")


def play_the_preview(editor):
    with editor.page.context.expect_page() as opening:
        editor.press("Preview and play")
    visitor = Visitor(opening.value, "")
    visitor.wait_until_ready()
    assert visitor.page.url.endswith("/en/dot-counting/")
    Staff(visitor.page, "").look("07-preview")
    visitor.start()
    for _ in range(10):
        visitor.choose(0)
        visitor.press("next")
    assert visitor.measure("correct") == 9
    expect(visitor.page.locator(".reference")).to_contain_text("7–9\xa0right answers")
    expect(visitor.page.locator(".bibliography")).to_contain_text("Counting dots")
    visitor.press("simulate")
    expect(visitor.slot("changed")).to_contain_text("simulated")
    assert visitor.errors == []
    visitor.page.close()


def be_stopped_and_mend_it(editor):
    editor.press("Publish…")
    editor.sees("“Studies show” appeals to nobody")
    expect(editor.page.get_by_role("button", name="Publish, and freeze the site")).to_have_count(0)
    editor.look("08-stopped")
    editor.page.locator(".problems a").first.click()
    text = editor.page.locator("textarea:target")
    text.fill("Your score is the number of pictures that you counted right. The task follows ")
    editor.page.locator(".field-meaning .token-menu").select_option("{source:example-2001}")
    editor.press("Save")


def publish(editor, statements):
    editor.press("Publish…")
    editor.fill({"Statement of originality": "I made these items for this site.", **statements})
    editor.look("09-publish" if not statements else "13-publish-again")
    editor.press("Publish, and freeze the site")
    editor.sees("ready to download")


def score_in_the_download(editor, arrive, folder):
    zipfile.ZipFile(editor.download("Download the site as a zip")).extractall(folder)
    with hosting(folder) as host:
        visitor = arrive(host.url)
        visitor.play("en/dot-counting/", [0] * 10)
        return visitor.measure("correct"), re.search(r"bank=(\w+)", visitor.run_link())[1]


def correct_the_key(editor):
    editor.press("Tests")
    editor.press("Dot counting")
    editor.press("Version 1")
    editor.sees("is published, and so it is locked")
    editor.look("11-locked")
    editor.press("New version")
    editor.page.locator(".items h3 a").nth(2).click()
    editor.field("Option 1 is the key").check()
    editor.look("12-item")
    editor.press("Save")
    editor.press("What differs")
    expect(editor.page.locator("#content-main tbody tr")).to_have_text(
        [re.compile("Item 3.*Key changed.*4 dots.*3 dots")]
    )
    editor.page.go_back()


def test_an_editor_builds_sources_publishes_and_corrects_a_test(installation, arrive, tmp_path):
    with running(installation) as server:
        administrator, editor = (Staff(arrive("", False, viewport=DESKTOP).page, server.admin) for _ in range(2))
        administrator.sign_in("admin", server.password)
        add_an_editor(administrator)
        editor.sign_in("lecturer")
        create_from_a_spreadsheet(editor, tmp_path)
        add_a_source_and_a_figure(editor)
        write_the_copy(editor)
        play_the_preview(editor)
        be_stopped_and_mend_it(editor)
        administrator.page.goto(server.admin)
        expect(administrator.page.locator("#drafts")).to_contain_text("Dot counting Ready to publish")
        administrator.look("01-dashboard")
        assert not (installation.site / "en/dot-counting").exists()

        publish(editor, {})
        editor.sees("/en/dot-counting/")
        editor.look("10-published")
        first_score, first_bank = score_in_the_download(editor, arrive, tmp_path / "first")
        correct_the_key(editor)
        publish(editor, {"What this version changes": "Item 3 had the wrong key. Scores may be one higher."})
        editor.sees("its bank has a new version")
        second_score, second_bank = score_in_the_download(editor, arrive, tmp_path / "second")

        assert (first_score, second_score) == (9, 10)
        assert first_bank != second_bank
        editor.press("Tests")
        editor.press("Dot counting")
        editor.sees("Item 3 had the wrong key.")
        editor.press("History")
        editor.sees("Key: “Option 2” → “Option 1”")
        editor.look("14-history")
