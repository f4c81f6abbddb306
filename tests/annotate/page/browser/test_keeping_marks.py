"""Marks belong to the problem and the work that they were given for, and outlast a reload."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.annotate.drawn import picture
from tests.annotate.page.browser.driver import give, go_to, unreachable

QUESTION = "In triangle ABC, angle A = 50 and angle B = 60. Find angle C."
CLASS = "Name,Solution\nStudent 1,65\nStudent 2,70\n"
OVERRULED = "The teacher marked this line true."


@pytest.fixture(scope="module")
def own_page(visit):
    yield (page := visit())
    page.close()


@pytest.fixture
def tab(own_page):
    tab = go_to(own_page, "Check")
    if (clear := tab.get_by_role("button", name="Clear students' work")).is_visible():
        clear.click()
    tab.get_by_label("Question").fill(QUESTION)
    tab.get_by_label("Your key, if any").fill("")
    return tab


def check(tab, solution=None):
    if solution:
        tab.get_by_label("The student's solution").fill(solution)
    tab.get_by_role("button", name="Check", exact=True).click()
    expect(tab).to_have_attribute("aria-busy", "false")


def upload(tab, text=CLASS, name="9a.csv"):
    give(tab, "Class file", name, text.encode())
    expect(tab.locator(".work .bar .name")).to_have_text(name)


def first_line_of(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()
    return tab.locator(".marked").first


def overrule(tab):
    tab.get_by_label("Verdict on line 1").select_option("true")
    expect(tab.locator(".marked").first).to_contain_text(OVERRULED)


def downloaded(tab):
    with tab.page.expect_download() as saved:
        tab.get_by_role("button", name="CSV").click()
    return list(csv.reader(io.StringIO(saved.value.path().read_text(encoding="utf-8-sig"))))


@pytest.mark.parametrize("field", ["The student's solution", "Question", "Your key, if any"])
def test_a_change_withdraws_one_students_marks(tab, field):
    check(tab, "65")
    expect(tab.get_by_role("button", name="Print")).to_be_visible()
    tab.get_by_label(field).press_sequentially("1")
    expect(tab.locator(".marks")).to_contain_text("withdrawn")
    expect(tab.locator(".marked").or_(tab.get_by_role("button", name="Print"))).to_have_count(0)


@pytest.mark.parametrize("field", ["Question", "Your key, if any"])
def test_a_change_withdraws_a_classs_marks_and_downloads(tab, field):
    upload(tab)
    expect(tab.locator(".students")).to_be_visible()
    tab.get_by_label(field).press_sequentially("1")
    expect(tab.locator(".students")).to_have_count(0)
    for name in ("CSV", "XLSX", "Print all"):
        expect(tab.get_by_role("button", name=name)).to_have_count(0)


def test_a_verdict_holds_for_one_pupils_line_on_one_problem(tab):
    line = tab.get_by_label("Verdict on line 1")
    check(tab, "65")
    overrule(tab)
    tab.get_by_label("The student's solution").press("End")
    tab.get_by_label("The student's solution").press_sequentially("\ndone")
    check(tab)
    expect(line).to_have_value("true")
    for question, verdict in [(QUESTION.replace("60", "61"), "false"), (QUESTION, "true")]:
        tab.get_by_label("Question").fill(question)
        check(tab)
        expect(line).to_have_value(verdict)
    check(tab, "65")
    expect(line).to_have_value("false")


def test_a_verdict_stays_with_its_class_over_a_late_student_and_a_reload(tab, server):
    upload(tab)
    first_line_of(tab, "Student 1")
    overrule(tab)
    upload(tab, "Name,Solution\nStudent 1,65\nStudent 3,70\n", "9b.csv")
    expect(first_line_of(tab, "Student 1")).not_to_contain_text(OVERRULED)
    upload(tab, CLASS.replace("Solution\n", "Solution\nLate,65\n"), "9a (1).csv")
    expect(first_line_of(tab, "Late")).not_to_contain_text(OVERRULED)
    tab.page.reload()
    expect(tab.get_by_label("Question")).to_have_value(QUESTION)
    expect(first_line_of(tab, "Student 1")).to_contain_text(OVERRULED)
    files = (file for file in server.workspace.folder.rglob("*") if file.is_file())
    assert not any(b"Student 1" in file.read_bytes() for file in files)

    tab.get_by_role("button", name="Clear students' work").click()
    expect(tab.get_by_label("The student's solution")).to_be_visible()
    tab.page.reload()
    expect(tab.get_by_role("button", name="Try an example")).to_be_visible()
    tab.get_by_label("Question").fill(QUESTION)
    upload(tab)
    expect(first_line_of(tab, "Student 1")).not_to_contain_text(OVERRULED)


def test_the_picture_is_kept_with_its_class(tab):
    give(tab, "Picture", "figure.png", picture())
    upload(tab)
    expect(tab.locator(".students")).to_be_visible()
    tab.page.reload()
    expect(tab.locator(".canvas image")).to_be_visible()
    with unreachable(tab.page):
        check(tab)
        expect(tab.get_by_role("alert")).to_contain_text("can't be reached")
    expect(tab.locator(".canvas image")).to_be_visible()
    expect(tab.locator(".students")).to_be_visible()
    tab.get_by_role("button", name="Remove the picture").click()


def test_a_verdict_that_the_server_never_got_is_nowhere(tab):
    upload(tab)
    before = downloaded(tab)
    first_line_of(tab, "Student 1")
    with unreachable(tab.page):
        tab.get_by_label("Verdict on line 1").select_option("true")
        expect(tab.get_by_role("alert")).to_contain_text("was not taken")
    expect(tab.get_by_label("Verdict on line 1")).to_have_value("false")
    tab.page.evaluate("() => { window.print = () => {}; }")
    tab.get_by_role("button", name="Print").click()
    expect(tab.page.locator(".gg-print")).to_contain_text("✗")
    tab.get_by_role("button", name="Class", exact=True).click()
    assert downloaded(tab) == before


def test_the_teacher_is_asked_for_the_column_and_can_change_it(tab):
    upload(tab, "Name,Monday,Tuesday\nStudent 1,C = 65,C = 70\n")
    expect(tab.locator(".notice")).to_contain_text("Monday")
    for work, other, verdict in [("Tuesday", "Monday", "true"), ("Monday", "Tuesday", "false")]:
        with tab.page.expect_response("**/check"):
            tab.get_by_label(f"Column {work}").select_option("Working")
        with tab.page.expect_response("**/check"):
            tab.get_by_label(f"Column {other}").select_option("Not used")
        expect(tab.locator("summary")).to_have_text(f"Columns “Name” as name, “{work}” as working")
        expect(tab.locator(".students tbody tr")).to_have_attribute("data-verdict", verdict)
