"""A teacher checks one student, and then a class."""

from io import BytesIO

import openpyxl
import pytest
from playwright.sync_api import expect

HOSTILE = "=<img src=x onerror=alert(1)>${1+1}"
CLASS = f'Week 3\nNAME;Working\nFirst;"AB = 9\nBC = 12"\n{HOSTILE};BC/8 = 6/9\nThird;8/BC = 9/6\n'


@pytest.fixture
def tab(visit):
    """The example, checked, in a window of its own."""
    page = visit()
    page.get_by_role("tab", name="Check").click()
    tab = page.locator(".gg.check")
    tab.get_by_role("button", name="Try an example").click()
    expect(tab.locator(".summary")).to_contain_text("The first error is in line 3.")
    yield tab
    page.close()


def test_one_student_from_verdicts_to_the_printed_page(tab, server):
    page, lines = tab.page, tab.locator(".marked")
    expect(lines.nth(2)).to_contain_text("a ratio was flipped")
    expect(lines.nth(3)).to_contain_text("Follow-through")
    expect(tab.locator(".answer")).to_have_text("12")
    expect(lines.last).to_be_in_viewport()
    lines.nth(0).hover()
    expect(tab.locator(".layer.points .lit")).to_have_count(5)

    tab.get_by_label("Verdict on line 2").select_option("false")
    expect(tab.locator(".summary")).to_contain_text("The first error is in line 2.")
    tab.get_by_role("button", name="Check", exact=True).click()
    expect(tab).to_have_attribute("aria-busy", "false")
    expect(lines.nth(1)).to_contain_text("The teacher marked this line false.")

    page.evaluate("() => { window.print = () => {}; }")
    tab.get_by_role("button", name="Print").click()
    page.emulate_media(media="print")
    expect(page.locator(".gg-print tr")).to_have_count(4)
    expect(page.locator(".gg-print img")).to_be_visible()
    expect(tab).to_be_hidden()
    page.emulate_media(media="screen")

    stored = server.workspace.ids()
    tab.get_by_label("Your key, if any").fill("16/3")
    tab.get_by_label("Your key, if any").press("Enter")
    expect(tab.locator(".notice")).to_contain_text("differs from the key")
    expect(tab.get_by_label("Verdict on line 3")).to_have_value("unknown")
    assert server.workspace.ids() == stored
    tab.get_by_role("button", name="Correct the reading").click()
    expect(page.locator(".gg.edit .canvas")).to_be_visible()


def test_a_class_from_upload_to_download(tab, server):
    def upload(text):
        file = {"name": "class.csv", "mimeType": "text/csv", "buffer": text.encode()}
        tab.get_by_label("Class file").set_input_files(file)

    upload("just, words")
    expect(tab.get_by_role("alert")).to_contain_text("header row")
    expect(tab.get_by_label("The student's solution")).not_to_have_value("")
    upload(CLASS)
    expect(tab.locator(".students tbody th")).to_have_text(["First", HOSTILE, "Third"])
    expect(tab.locator(".common li")).to_have_text(["2A ratio was flipped."])

    tab.get_by_role("button", name="Third").click()
    tab.get_by_label("Verdict on line 1").select_option("true")
    expect(tab.locator(".marked")).to_contain_text("The teacher marked")
    tab.get_by_role("button", name="Class", exact=True).click()
    expect(tab.locator(".common li")).to_have_text(["1A ratio was flipped."])

    with tab.page.expect_download() as saved:
        tab.get_by_role("button", name="XLSX").click()
    sheet = openpyxl.load_workbook(BytesIO(saved.value.path().read_bytes())).active
    assert [(row[0].value, row[0].data_type, row[2].value or "") for row in sheet[2:4]] == [
        ("First", "s", ""),
        (HOSTILE, "s", "1"),
        ("Third", "s", ""),
    ]
    files = (file for file in server.workspace.folder.rglob("*") if file.is_file())
    assert not any(b"Third" in file.read_bytes() for file in files)
