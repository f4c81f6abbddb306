"""A worksheet, from its PDF to its answer key, and a class's work on it to the printed pages."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.annotate.page.browser.driver import give, go_to
from tests.worksheets import EXTERIOR, pdf, picture_of

X = f"{EXTERIOR.value:g}"
QUIZ = pdf(
    ["1. Find $x$. [2]", picture_of(EXTERIOR), "2. A square has side 3 cm. Find its area. [3]"],
    ["3. A circle has radius 4 and the blorf is twice the wug. Find its diameter. [1]"],
)
CLASS = f"Name,Q1,Q2,Q3\nStudent 1,x = {X},9,8\nStudent 2,x = 1,12,8\nStudent 3,x = {X},12,4\n"


@pytest.fixture
def page(visit):
    page = visit()
    page.evaluate("() => { window.print = () => {}; }")
    yield page
    page.close()


def test_a_pdf_is_outlined_answered_reworded_and_printed_as_a_key(page):
    tab = page.locator(".gg.solve")
    give(tab, "Picture", "cut.pdf", QUIZ[:200])
    expect(tab.get_by_role("alert")).to_contain_text("cut.pdf")
    give(tab, "Picture", "quiz.pdf", QUIZ)
    expect(tab.locator(".outline")).to_have_text(["Q1", "Q2", "Q3"])
    expect(tab.locator(".answer-list .standing")).to_have_text(["Verified", "Verified", "Unsolved"])

    tab.get_by_role("button", name="Open Q3").click()
    expect(tab.locator("mark")).to_contain_text("blorf")
    tab.get_by_label("Question").fill("A circle has radius 4. Find its diameter.")
    tab.get_by_role("button", name="All", exact=True).click()
    expect(tab.locator(".answer-list .value")).to_contain_text([X, "9", "8"])
    tab.get_by_role("button", name="Print the answer key").click()
    expect(page.locator(".gg-print .summary")).to_contain_text([X, "9", "8"])
    expect(page.locator(".gg-print .lettered img")).to_have_count(1)
    expect(page.locator(".gg-print ol").first).to_contain_text("angle")

    tab.get_by_role("button", name="Close the worksheet").click()
    tab.get_by_role("button", name="Go back to your problem").click()
    expect(tab.locator(".answer-list .value")).to_contain_text([X, "9", "8"])


def test_a_homework_is_marked_decided_on_reloaded_downloaded_and_printed(page):
    tab = go_to(page, "Check")
    totals = tab.locator(".grid td.total")

    def show(name):
        tab.get_by_role("group", name="Problems").get_by_role("button", name=name).click()

    def change(label, value):
        with page.expect_response("**/tally"):
            tab.get_by_label(label).fill(value)
            tab.get_by_label(label).press("Enter")

    give(tab, "Picture", "quiz.pdf", QUIZ)
    expect(tab.locator(".outline")).to_have_count(3)
    give(tab, "Class file", "9a.csv", CLASS.encode())
    expect(totals).to_have_text(["5", "0", "2"])
    expect(tab.locator(".cell.eye")).to_have_count(3)
    expect(tab.locator(".went").first.get_by_role("img")).to_have_accessible_name(
        "2 with full marks, 0 with some, 1 with none"
    )

    show("Q3")
    tab.get_by_label("Your key, if any").fill("8")
    show("Q2")
    with page.expect_response("**/tally"):
        tab.get_by_label("Everyone who answered 12").select_option("right")
    expect(tab.locator(".students td.earned")).to_have_text(["3 / 3"] * 3)
    tab.locator(".scheme summary").click()
    change("Marks for Answer", "2")
    expect(tab.locator(".students td.earned")).to_have_text(["4 / 4"] * 3)
    show("All")
    tab.get_by_role("button", name="Student 2, Q1").click()
    change("Marks Q1", "0.5")
    change("Comment Q1", "Draw it <first>.")
    expect(tab.get_by_role("button", name="Use the proposed comment")).to_be_visible()
    show("All")

    page.reload()
    page.evaluate("() => { window.print = () => {}; }")
    expect(totals).to_have_text(["7", "5.5", "6"])
    with page.expect_download() as saved:
        tab.get_by_role("button", name="CSV").click()
    header, *rows = csv.reader(io.StringIO(saved.value.path().read_text(encoding="utf-8-sig")))
    assert [row[header.index("Total")] for row in rows] == ["7", "5.5", "6"]
    tab.get_by_role("button", name="Print all").click()
    printed = page.locator(".gg-print article")
    expect(printed.locator("h1")).to_have_text(
        ["Student 17 / 7", "Student 25.5 / 7", "Student 36 / 7"]
    )
    expect(printed.nth(1)).to_contain_text("Draw it <first>.")


def test_a_photo_given_as_a_solution_is_refused_as_handwriting(page):
    tab = go_to(page, "Check")
    tab.get_by_label("Question").fill("Find x.")
    tab.get_by_label("The student's solution").evaluate(
        """(box) => {
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File(["photo"], "work.jpg"));
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
    )
    expect(tab.get_by_role("alert")).to_contain_text("Handwritten work is not read.")
