"""What the gate found, as the page shows it: unread words, doubts, parts and restatements."""

import json

import pytest
from playwright.sync_api import expect

from tests.annotate.drawn import DIAGRAM, picture
from tests.annotate.page.browser.driver import Editor, clean_solve_tab, go_to, open_queue

TRIANGLE = "In triangle ABC, angle A = 50 and angle B = 60."
NONSENSE = "The blorf is twice the wug"


@pytest.fixture
def tab(page):
    return clean_solve_tab(page)


def solve(tab, question):
    tab.get_by_label("Question").fill(question)
    tab.get_by_label("Question").press("Enter")


def test_unread_words_are_marked_and_can_be_ignored_on_every_tab_or_reworded(tab):
    solve(tab, f"{TRIANGLE} 🐙. {NONSENSE}. Find angle C.")
    expect(tab.locator(".status")).to_have_text("Unsolved")
    expect(tab.locator("mark").last).to_have_text(NONSENSE)
    tab.get_by_role("button", name="Doesn't matter").last.click()
    tab.get_by_label("Question").fill(f"{TRIANGLE} {NONSENSE}. Find angle C.")
    tab.get_by_role("button", name="Solve", exact=True).click()
    expect(tab.locator(".answer")).to_have_text("70°")
    expect(tab.locator(".assumed")).to_contain_text(NONSENSE)
    expect(go_to(tab.page, "Check").locator(".answer")).to_have_text("70°")
    go_to(tab.page, "Solve").get_by_role("button", name="Undo").click()
    expect(tab.locator(".status")).to_have_text("Unsolved")
    tab.get_by_role("button", name="Reword").click()
    tab.page.keyboard.type("AB = 5")
    expect(tab.locator("mark")).to_have_count(0)
    tab.page.keyboard.press("Enter")
    expect(tab.locator(".answer")).to_have_text("70°")


def test_an_answer_from_a_doubtful_label_names_it_until_a_person_confirms_it(tab, server):
    entry = server.workspace.add_picture("doubt.png", picture(), DIAGRAM, "Find BC.")
    open_queue(tab.page).get_by_title("doubt.png", exact=True).click()
    editor = Editor(tab.page, server.workspace, entry.id)
    expect(go_to(tab.page, "Solve").locator(".status")).to_have_text("Unverified")
    expect(tab.locator(".answer")).to_have_text("4")
    expect(tab.locator(".warning")).to_contain_text("5")
    tab.get_by_role("button", name="Correct the reading").click()
    Editor(tab.page, server.workspace, entry.id).press("Tab", "Space", "Space", "Space")
    expect(editor.tab.locator(".inspector h3")).to_have_text("Nothing in doubt")
    expect(go_to(tab.page, "Solve").locator(".status")).to_have_text("Verified")


def test_each_part_has_its_status_and_steps(tab):
    solve(tab, f"{TRIANGLE} (a) Find angle C. (b) Find AB.")
    expect(tab.locator(".verdict-head")).to_have_text(["(a)Verified", "(b)Undetermined"])
    expect(tab.get_by_role("region", name="Steps (a)")).to_contain_text("70")


def test_a_restatement_is_accepted_as_the_question(tab, endpoint):
    endpoint.will_say([json.dumps({"givens": [TRIANGLE], "goal": "Find angle C."})])
    solve(tab, NONSENSE)
    tab.get_by_role("button", name="Ask Restate and solve").click()
    expect(tab.locator(".run .status")).to_have_text("Unverified")
    expect(tab.locator(".ask .restatement")).to_contain_text(TRIANGLE)
    tab.get_by_role("button", name="Accept the restatement").click()
    expect(tab.locator(".status")).to_have_text("Verified")
    expect(tab.get_by_label("Question")).to_have_value(f"{TRIANGLE}\nFind angle C.")
    tab.get_by_role("button", name="Go back to your problem").click()
    expect(tab.get_by_label("Question")).to_have_value(NONSENSE)


def test_a_question_without_a_picture_gets_its_figure_drawn(tab):
    solve(tab, "A rectangular garden is 8 m long and 5 m wide. Find its area.")
    expect(tab.locator(".answer")).to_contain_text("40")
    expect(tab.locator(".bar .name")).to_have_text("Drawn from the question")
    expect(tab.locator(".layer.lines > g")).to_have_count(4)
